// Watches the tasks of a count that forks and joins, for its progress, its trace and its figures.
//
// There may be a billion tasks of 50 ns each. So each thread keeps its own notes, and reports only when it
// has done a visible share of the work, or when a trace wants every task.
#pragma once

#include <exception>
#include <mutex>
#include <stop_token>

#include <pthread.h>

#include "parallel/schedule/scheduler.h"

namespace nqueens {

class TaskLog {
 public:
  // A task that solves subproblems holds one of these. `piece` is the number of its first subproblem.
  class Task {
   public:
    Task(TaskLog& log, std::uint64_t piece);
    Task(const Task&) = delete;
    ~Task();

   private:
    TaskLog& log_;
    std::uint64_t piece_;
    double start_;
  };

  // The observer's `onTask` is called one at a time. The observer must outlive the log.
  TaskLog(int threads, const Observer& observer, const std::stop_token& stop);

  // Both note that this share of the whole count is done, and the second also a task that only spawns others.
  // They throw Stopped.
  void advance(double share);
  void branch(double share);

  // It is set by the caller's stop, and when the observer throws.
  [[nodiscard]] const std::stop_token& stop() const { return ended_; }

  // Runs the count in an arena, and adds up the notes. It throws what the observer has thrown.
  RunSummary run(bool pin, const std::function<Tally()>& count);

  [[nodiscard]] std::uint64_t tasks() const;

 private:
  // Notes are two cache lines apart, or each write would take the line from a neighbouring thread.
  struct alignas(128) Notes {
    std::uint64_t tasks = 0;
    double share = 0;  // what is done but not yet reported
    double cpuSeconds = 0;
    double cpuMark = 0;  // the thread's CPU time at its last report
    pthread_t thread = {};
  };

  Notes& ownNotes();
  void report(Notes& notes, TaskResult task) noexcept;

  const Observer& observer_;
  std::vector<Notes> notes_;  // by slot
  std::stop_source ending_;
  const std::stop_token ended_ = ending_.get_token();
  const std::stop_callback<std::function<void()>> forward_;
  std::mutex mutex_;  // It guards the observer and its error.
  std::exception_ptr error_;
};

}  // namespace nqueens
