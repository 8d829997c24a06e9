// A thread that is joined when it is destroyed. Unlike std::jthread it has a chosen stack, whatever
// `ulimit -s` says, and can start on chosen CPUs.
#pragma once

#include <cstddef>
#include <functional>
#include <system_error>
#include <vector>

#include <pthread.h>

namespace nqueens {

// The system has no room for another thread.
class ThreadRefused : public std::runtime_error {
 public:
  ThreadRefused()
      : std::runtime_error(
            "the system refused to start a thread; raise the limit on processes ('ulimit -u', or the control "
            "group's pids.max) or on memory ('ulimit -v')") {}
};

class Thread {
 public:
  // This stack is enough for the threads that only wait and keep records.
  static constexpr std::size_t kSmallStack = 512 << 10;

  // Without `cpus` the thread has the caller's. `body` must not throw. Throws ThreadRefused, or
  // std::system_error if it cannot have those CPUs.
  explicit Thread(std::function<void()> body, std::size_t stackBytes = kSmallStack,
                  const std::vector<int>& cpus = {});
  Thread(const Thread&) = delete;
  ~Thread();

 private:
  std::function<void()> body_;
  pthread_t handle_{};
};

}  // namespace nqueens
