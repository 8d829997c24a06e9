#include "parallel/python/task.h"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <utility>

namespace nqueens::python {
namespace {

// Enough that the two threads seldom wait for each other, and few enough to stay in the CPU's cache.
constexpr std::size_t kMostColumnsWaiting = 1 << 16;

// Tasks are made and destroyed under the GIL, which guards this too.
std::set<Task*> allTasks;

}  // namespace

Task::Task(Options options, std::function<void(const Options&, Task&)> call) {
  // A fork copies oneTBB's locks and lists as the task's threads had them, but not the threads. To use them
  // would hang or crash.
  if (std::ranges::any_of(allTasks, [](const Task* task) { return task->isOrphan() && !task->isJoined_; })) {
    throw std::runtime_error(
        "this process was forked during a search, so it cannot search itself; finish or close the "
        "generators of solutions() before the fork, or use multiprocessing's 'spawn' start method");
  }
  options.stop = ending_.get_token();
  options.onProgress = [this](const Progress& progress) { fraction_ = progress.fraction; };
  thread_ = std::thread([this, options = std::move(options), call = std::move(call)] {
    std::exception_ptr error;
    try {
      call(options, *this);
    } catch (...) {
      error = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    error_ = error;
    hasEnded_ = true;
    changed_.notify_all();
  });
  allTasks.insert(this);
}

Task::~Task() {
  end();
  allTasks.erase(this);
}

void Task::endAll() {
  for (Task* task : allTasks) task->end();
}

void Task::give(std::span<const int> columns) {
  std::unique_lock lock(mutex_);
  const auto hasRoom = [&] { return given_.columns.size() < kMostColumnsWaiting; };
  if (!hasRoom() && !changed_.wait(lock, ending_.get_token(), hasRoom)) throw Stopped();
  given_.columns.insert(given_.columns.end(), columns.begin(), columns.end());
  if (++given_.solutions == 1) changed_.notify_all();
}

bool Task::wait(double seconds) {
  std::unique_lock lock(mutex_);
  return changed_.wait_for(lock, std::chrono::duration<double>(seconds),
                           [&] { return hasEnded_ || given_.solutions > 0; });
}

Batch Task::take() {
  const std::lock_guard lock(mutex_);
  if (given_.solutions == 0 && error_) std::rethrow_exception(error_);
  changed_.notify_all();
  return std::exchange(given_, {});
}

void Task::end() {
  if (isOrphan()) return;
  ending_.request_stop();
  std::call_once(joining_, [&] { thread_.join(); });
  isJoined_ = true;
}

}  // namespace nqueens::python
