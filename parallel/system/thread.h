// A thread that is joined when it is destroyed. Unlike std::jthread it has a chosen stack, whatever
// `ulimit -s` says.
#pragma once

#include <cstddef>
#include <functional>
#include <stdexcept>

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

  // `body` must not throw. Throws ThreadRefused.
  explicit Thread(std::function<void()> body, std::size_t stackBytes = kSmallStack);
  Thread(const Thread&) = delete;
  ~Thread();

 private:
  std::function<void()> body_;
  pthread_t handle_{};
  int id_ = 0;
};

// How many more threads with such a stack the system allows, up to `most`. It finds out by starting them.
std::size_t startableThreads(std::size_t most, std::size_t stackBytes);

}  // namespace nqueens
