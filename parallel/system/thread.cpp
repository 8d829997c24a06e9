#include "parallel/system/thread.h"

#include <list>
#include <mutex>
#include <thread>

#include "parallel/system/platform.h"

namespace nqueens {

Thread::Thread(std::function<void()> body, std::size_t stackBytes) : body_(std::move(body)) {
  const auto run = [](void* self) noexcept -> void* {
    static_cast<Thread*>(self)->body_();
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stackBytes);
  const int error = pthread_create(&handle_, &attributes, run, this);
  pthread_attr_destroy(&attributes);
  if (error != 0) throw ThreadRefused();
}

Thread::~Thread() { pthread_join(handle_, nullptr); }

int startableThreads(int most, std::size_t stackBytes) {
  std::vector<int> ids(std::max(most, 0));
  {
    std::mutex gate;
    std::list<Thread> threads;
    const std::lock_guard closed(gate);
    try {
      for (int& id : ids)
        threads.emplace_back(
            [&] {
              id = threadId();
              const std::lock_guard passing(gate);
            },
            stackBytes);
    } catch (const ThreadRefused&) {
      ids.resize(threads.size());
    }
  }
  // A thread counts against the limits for a moment after it has been joined.
  for (const int id : ids) {
    while (hasThread(id)) std::this_thread::yield();
  }
  return static_cast<int>(ids.size());
}

}  // namespace nqueens
