#include "parallel/schedule/task_log.h"

#include <utility>

#include "core/base/stop.h"
#include "parallel/schedule/arena.h"
#include "parallel/system/clock.h"

namespace nqueens {

TaskLog::Task::Task(TaskLog& log, std::uint64_t piece)
    : log_(log), piece_(piece), start_(log.observer_.wantsSteps ? wallSeconds() : 0) {
  ++log_.ownNotes().tasks;
}

TaskLog::Task::~Task() {
  if (log_.observer_.wantsSteps) log_.report(log_.ownNotes(), {.piece = piece_, .start = start_});
}

TaskLog::TaskLog(int threads, const Observer& observer, const std::stop_token& stop)
    : observer_(observer), notes_(threads), forward_(stop, [this] { ending_.request_stop(); }) {}

// A slot can pass to another thread, whose CPU clock is another.
TaskLog::Notes& TaskLog::ownNotes() {
  Notes& notes = notes_[arenaSlot()];
  if (std::exchange(notes.thread, pthread_self()) != pthread_self()) notes.cpuMark = threadCpuSeconds();
  return notes;
}

void TaskLog::advance(double share) {
  constexpr double kVisibleShare = 1e-4;
  throwIfStopped(ended_);
  Notes& notes = ownNotes();
  if ((notes.share += share) >= kVisibleShare) report(notes, {.isOver = false});
}

void TaskLog::branch(double share) {
  ++ownNotes().tasks;
  advance(share);
}

void TaskLog::report(Notes& notes, TaskResult task) noexcept {
  task.share = std::exchange(notes.share, 0);
  task.thread = arenaSlot();
  task.end = wallSeconds();
  const double before = std::exchange(notes.cpuMark, threadCpuSeconds());
  notes.cpuSeconds += notes.cpuMark - before;
  const std::lock_guard lock(mutex_);
  try {
    if (observer_.onTask && !error_) observer_.onTask(task);
  } catch (...) {
    error_ = std::current_exception();
    ending_.request_stop();
  }
}

RunSummary TaskLog::run(bool pin, const std::function<Tally()>& count) {
  RunSummary summary;
  try {
    summary.threads = runInArena(static_cast<int>(notes_.size()), pin, [&] { summary.tally = count(); });
  } catch (const Stopped&) {
    if (!error_) throw;
  }
  if (error_) std::rethrow_exception(error_);
  for (const Notes& notes : notes_) summary.cpuSeconds += notes.cpuSeconds;
  return summary;
}

std::uint64_t TaskLog::tasks() const {
  std::uint64_t tasks = 0;
  for (const Notes& notes : notes_) tasks += notes.tasks;
  return tasks;
}

}  // namespace nqueens
