#include "parallel/system/thread.h"

#include <list>
#include <mutex>
#include <thread>

#include "parallel/system/platform.h"

namespace nqueens {

Thread::Thread(std::function<void()> body, std::size_t stackBytes) : body_(std::move(body)) {
  const auto run = [](void* self) noexcept -> void* {
    static_cast<Thread*>(self)->id_ = threadId();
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

Thread::~Thread() {
  pthread_join(handle_, nullptr);
  // A thread counts against the limits for a moment after it has been joined.
  while (hasThread(id_)) std::this_thread::yield();
}

std::size_t startableThreads(std::size_t most, std::size_t stackBytes) {
  std::mutex gate;
  std::list<Thread> threads;
  const std::lock_guard closed(gate);
  try {
    while (threads.size() < most)
      threads.emplace_back([&] { const std::lock_guard passing(gate); }, stackBytes);
  } catch (const ThreadRefused&) {  // Those that have started are the answer.
  }
  return threads.size();
}

}  // namespace nqueens
