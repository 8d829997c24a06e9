#include "parallel/system/thread.h"

#include <cerrno>
#include <string>

#include "parallel/system/platform.h"

namespace nqueens {

Thread::Thread(std::function<void()> body, std::size_t stackBytes, const std::vector<int>& cpus)
    : body_(std::move(body)) {
  const auto run = [](void* self) noexcept -> void* {
    static_cast<Thread*>(self)->body_();
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stackBytes);
  int error = cpus.empty() ? 0 : setAffinity(attributes, cpus);
  if (error == 0) error = pthread_create(&handle_, &attributes, run, this);
  pthread_attr_destroy(&attributes);
  if (error == 0) return;
  if (error == EAGAIN || error == ENOMEM || cpus.empty()) throw ThreadRefused();
  throw std::system_error(error, std::generic_category(),
                          "cannot pin a thread to CPU " + std::to_string(cpus[0]));
}

Thread::~Thread() { pthread_join(handle_, nullptr); }

}  // namespace nqueens
