// Runs one call of the library on a thread of its own, which never touches Python.
//
// Python's thread only waits for it, in short spells and without the GIL. So Ctrl-C, progress and the end of
// the interpreter all happen on Python's side, where they are safe.
#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

#include <unistd.h>

#include "nqueens/nqueens.h"

namespace nqueens::python {

// Some solutions, end to end.
struct Batch {
  std::size_t solutions = 0;
  std::vector<int> columns = {};
};

class Task {
 public:
  // The options that `call` gets have this task's stop token, and report progress to it. Throws in a process
  // that was forked amid a task.
  Task(Options options, std::function<void(const Options&, Task&)> call);
  Task(const Task&) = delete;
  ~Task();

  // Stops every task that is still there, and waits for them. They must not outlive the library's statics.
  static void endAll();

  // The call uses this. It passes a solution on, and waits while Python has enough that it has not taken.
  void give(std::span<const int> columns);

  // Waits until the call has ended or given a solution, for at most `seconds`. Returns whether it has.
  bool wait(double seconds);

  // What has been given since the last time. If that is nothing and the call has thrown, it throws the same.
  Batch take();

  [[nodiscard]] double fraction() const { return fraction_; }

  // Stops the call, and waits for that.
  void end();

  // Whether this process is a fork of the one that began it. The thread is then not here, and the task's
  // locks may be held for good. So it must not be waited for or destroyed, and `end` does nothing.
  [[nodiscard]] bool isOrphan() const { return getpid() != process_; }

 private:
  const pid_t process_ = getpid();
  std::stop_source ending_;
  std::atomic<double> fraction_ = 0;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  Batch given_;
  bool hasEnded_ = false;
  std::exception_ptr error_;
  std::once_flag joining_;
  std::atomic<bool> isJoined_ = false;
  std::thread thread_;
};

}  // namespace nqueens::python
