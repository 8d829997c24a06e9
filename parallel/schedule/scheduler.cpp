#include "parallel/schedule/scheduler.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>
#include <utility>

#include "parallel/schedule/pipeline.h"
#include "parallel/system/clock.h"
#include "parallel/system/ticker.h"

namespace nqueens {
namespace {

// Enough that a thread finds a new task while its last one waits to be merged.
constexpr std::size_t kTasksPerThread = 4;

// Portions are reported ever less often, down to this. So even a run of a few seconds saves most of its work,
// and a thousand nodes do not keep a shared disk busy.
constexpr double kFirstPortionSeconds = 0.25;
constexpr double kLongestPortionSeconds = 20;

struct Task {
  std::shared_ptr<OpenChunk> chunk;
  std::span<const Piece> pieces = {};  // A chunk without any is merged all the same.
  Tally tally = {};
  double cpuSeconds = 0;
  TaskResult timing = {};
};

struct Worker {
  std::optional<StepRecorder> recorder;
  Solver solver;
};

class Scheduler {
 public:
  Scheduler(const Plan& plan, const ChunkSource& source, const Kernels& kernels, const MemoryShares& shares,
            const Observer& observer)
      : plan_(plan),
        source_(source),
        kernels_(kernels),
        observer_(observer),
        cache_(shares.cache, shares.allowance),
        workers_(shares.threads) {}

  // One chunk is handed out to its end before the next is opened. So a single chunk fills all threads,
  // and a stop loses little.
  std::optional<Task> take() {
    if (!open_ || open_->isTaken()) {
      if (opened_ == bundle_.size()) bundle_ = source_(), opened_ = 0;
      isDrained_ = bundle_.empty();
      if (isDrained_) return std::nullopt;
      const double start = wallSeconds();
      open_ = std::make_shared<OpenChunk>(plan_, bundle_[opened_++]);
      openingSeconds_ += wallSeconds() - start;
    }
    return Task{open_, open_->take(plan_.leastTaskCost())};
  }

  void solve(Task& task, const std::stop_token& stop) {
    if (task.pieces.empty()) return;
    const int thread = arenaSlot();
    Worker& worker = workers_[thread];
    if (!worker.solver) {
      worker.solver = plan_.solver(
          kernels_, observer_.wantsSteps ? static_cast<Store&>(worker.recorder.emplace(cache_)) : cache_);
    }
    task.timing.thread = thread;
    task.timing.start = wallSeconds();
    const double cpuStart = threadCpuSeconds();
    const auto solveAll = [&] {
      for (const Piece& piece : task.pieces) task.tally += worker.solver(piece, stop);
    };
    if (worker.recorder) {
      task.timing.steps = worker.recorder->record(solveAll);
    } else {
      solveAll();
    }
    task.cpuSeconds = threadCpuSeconds() - cpuStart;
    // One thread would take long to free the tables of hundreds.
    if (isDrained_) worker.solver = nullptr;
    task.timing.end = wallSeconds();
  }

  void merge(Task& task) {
    const double start = wallSeconds();
    const std::lock_guard lock(mutex_);
    OpenChunk& chunk = *task.chunk;
    if (!task.pieces.empty()) {
      chunk.add(task.pieces, task.tally, task.cpuSeconds);
      task.timing.chunk = chunk.id();
      task.timing.piece = task.pieces.front().id;
      task.timing.share = chunk.fractionOf(task.pieces);
    }
    if (chunk.isWhole()) {
      advanced_.erase(task.chunk);
    } else if (observer_.onPortion) {
      advanced_.insert(task.chunk);
    }
    if (observer_.onTask && !task.pieces.empty()) observer_.onTask(task.timing);
    if (chunk.isWhole()) {
      const ChunkResult result = chunk.result();
      summary_.tally += result.tally;
      summary_.cpuSeconds += result.cpuSeconds;
      if (observer_.onChunk) observer_.onChunk(result);
    }
    summary_.serialSeconds += wallSeconds() - start;
  }

  // This may be called from any thread.
  void reportPortions() {
    const std::lock_guard lock(mutex_);
    for (const auto& chunk : std::exchange(advanced_, {})) observer_.onPortion(chunk->result());
  }

  [[nodiscard]] RunSummary summary(int threads) const {
    RunSummary summary = summary_;
    summary.threads = threads;
    summary.serialSeconds += openingSeconds_;
    summary.cache = cache_.statistics();
    return summary;
  }

 private:
  const Plan& plan_;
  const ChunkSource& source_;
  const Kernels& kernels_;
  const Observer& observer_;
  Cache cache_;
  std::vector<Worker> workers_;  // by slot
  // take() and merge() run at the same time as each other, so each has its own state.
  Assignments bundle_;
  std::size_t opened_ = 0;
  std::shared_ptr<OpenChunk> open_;
  double openingSeconds_ = 0;
  std::atomic<bool> isDrained_ = false;            // all tasks have been taken
  std::mutex mutex_;                               // It guards the observer, and all that merge() changes.
  std::set<std::shared_ptr<OpenChunk>> advanced_;  // These have advanced since they were last reported.
  RunSummary summary_;
};

}  // namespace

ChunkSource allOf(Assignments work) {
  return [work = std::move(work)]() mutable { return std::exchange(work, {}); };
}

RunSummary solveChunks(const Plan& plan, const ChunkSource& source, const Resources& resources,
                       const Observer& observer, const std::stop_token& stop) {
  const MemoryShares shares = shareMemory(plan, resources);
  Scheduler scheduler(plan, source, *resources.kernels, shares, observer);
  std::stop_source ending;
  const std::stop_callback forward(stop, [&] { ending.request_stop(); });
  std::exception_ptr timerError;
  // Portions are reported from a thread of their own, since minutes can pass between two merges. A failure
  // ends the run.
  const auto report = [&, start = wallSeconds(), due = 0.0]() mutable {
    const double elapsed = wallSeconds() - start;
    try {
      if (observer.onTick) observer.onTick();
      if (elapsed < due) return;
      due = elapsed + std::min(elapsed / 8, kLongestPortionSeconds - kFirstPortionSeconds);
      scheduler.reportPortions();
    } catch (...) {
      timerError = std::current_exception();
      ending.request_stop();
    }
  };
  int threads = 0;
  try {
    std::optional<Ticker> timer;
    if (observer.onPortion) timer.emplace(kFirstPortionSeconds, report);
    threads = runPipeline(
        {.threads = shares.threads, .pin = resources.pin, .items = kTasksPerThread * shares.threads},
        ending.get_token(), [&] { return scheduler.take(); },
        [&](Task& task, const std::stop_token& ended) { scheduler.solve(task, ended); },
        [&](Task& task) {
          scheduler.merge(task);
          return true;
        });
  } catch (...) {
    if (!timerError) {
      scheduler.reportPortions();
      throw;
    }
  }
  if (timerError) std::rethrow_exception(timerError);
  return scheduler.summary(threads);
}

}  // namespace nqueens
