#include "parallel/schedule/scheduler.h"

#include <algorithm>
#include <utility>

#include "core/base/text.h"
#include "parallel/schedule/pipeline.h"
#include "parallel/system/clock.h"

namespace nqueens {
namespace {

// The program, its libraries and its stacks, which a user's budget has to cover too.
constexpr std::size_t kBaseBytes = 16 << 20;

// Enough that a thread finds a new task while its last one waits to be merged.
constexpr std::size_t kTasksPerThread = 4;

// A chunk that has pieces under way.
struct OpenChunk {
  std::vector<Piece> pieces;
  double cost = 0;
  std::size_t taken = 0;
  std::size_t merged = 0;
  ChunkResult result;
};

struct Task {
  std::shared_ptr<OpenChunk> chunk;
  std::span<const Piece> pieces = {};  // none for a chunk without any, which is merged all the same
  double cost = 0;
  Tally tally = {};
  double cpuSeconds = 0;
  TaskResult timing = {};
};

class Scheduler {
 public:
  Scheduler(const Plan& plan, const ChunkSource& source, const Kernels& kernels, const MemoryShares& shares,
            const Observer& observer)
      : plan_(plan),
        source_(source),
        kernels_(kernels),
        observer_(observer),
        cache_(shares.cache),
        solvers_(shares.threads) {}

  // One chunk is handed out to its end before the next is opened. So a single chunk fills all threads,
  // and a stop loses little.
  std::optional<Task> take() {
    if (!open_ || open_->taken == open_->pieces.size()) {
      const std::optional<ChunkId> chunk = source_();
      if (!chunk) return std::nullopt;
      const double start = wallSeconds();
      open_ = std::make_shared<OpenChunk>();
      open_->result.chunk = *chunk;
      open_->pieces = plan_.pieces(*chunk);
      for (const Piece& piece : open_->pieces) open_->cost += piece.cost;
      openingSeconds_ += wallSeconds() - start;
    }
    Task task{open_};
    const std::size_t first = open_->taken;
    while (open_->taken < open_->pieces.size() && task.cost <= plan_.leastTaskCost()) {
      task.cost += open_->pieces[open_->taken++].cost;
    }
    task.pieces = std::span(open_->pieces).subspan(first, open_->taken - first);
    return task;
  }

  void solve(Task& task, const std::stop_token& stop) {
    if (task.pieces.empty()) return;
    const int thread = Team::threadIndex();
    std::unique_ptr<Solver>& solver = solvers_[thread];
    if (!solver) solver = plan_.solver(kernels_, cache_);
    task.timing.thread = thread;
    task.timing.start = wallSeconds();
    const double cpuStart = threadCpuSeconds();
    for (const Piece& piece : task.pieces) task.tally += solver->solve(piece, stop);
    task.cpuSeconds = threadCpuSeconds() - cpuStart;
    task.timing.end = wallSeconds();
  }

  void merge(Task& task) {
    const double start = wallSeconds();
    OpenChunk& chunk = *task.chunk;
    if (!task.pieces.empty()) {
      chunk.merged += task.pieces.size();
      chunk.result.tally += task.tally;
      chunk.result.cpuSeconds += task.cpuSeconds;
      task.timing.chunk = chunk.result.chunk;
      task.timing.piece = task.pieces.front().id;
      task.timing.share = task.cost / chunk.cost;
      if (observer_.onTask) observer_.onTask(task.timing);
    }
    if (chunk.merged == chunk.pieces.size()) {
      summary_.tally += chunk.result.tally;
      summary_.cpuSeconds += chunk.result.cpuSeconds;
      if (observer_.onChunk) observer_.onChunk(chunk.result);
    }
    summary_.serialSeconds += wallSeconds() - start;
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
  std::vector<std::unique_ptr<Solver>> solvers_;  // one a thread
  // take() and merge() run at the same time as each other, so each has its own state.
  std::shared_ptr<OpenChunk> open_;
  double openingSeconds_ = 0;
  RunSummary summary_;
};

}  // namespace

ChunkSource eachOf(std::vector<ChunkId> list) {
  return eachOfBlocks([list = std::move(list)]() mutable { return std::exchange(list, {}); });
}

ChunkSource eachOfBlocks(std::function<std::vector<ChunkId>()> nextBlock) {
  return [nextBlock = std::move(nextBlock), block = std::vector<ChunkId>(), next = std::size_t{0}]() mutable {
    if (next == block.size()) block = nextBlock(), next = 0;
    return next < block.size() ? std::optional(block[next++]) : std::nullopt;
  };
}

MemoryShares shareMemory(const Plan& plan, const Resources& resources) {
  const MemoryNeed need = plan.memory();
  const std::size_t least = kBaseBytes + need.perSolver;
  if (resources.memory < least) {
    const std::string& source = resources.memorySource;
    throw InvalidInput("a memory budget of " + formatBytes(static_cast<double>(resources.memory)) +
                       (source.empty() ? "" : " (" + source + ")") +
                       " is too small: this count needs at least " + formatBytes(static_cast<double>(least)) +
                       (source.empty() ? "" : "; raise that limit, or ask for that budget"));
  }
  // Threads get up to three quarters. Past that, one more would cost the cache more than it brings.
  const std::size_t spare = resources.memory - kBaseBytes;
  const std::size_t fitting = spare / 4 * 3 / std::max<std::size_t>(need.perSolver, 1);
  const std::size_t threads = std::clamp<std::size_t>(fitting, 1, resources.threads);
  const std::size_t cache = std::min(need.worthSharing, spare - threads * need.perSolver);
  return {static_cast<int>(threads), cache, kBaseBytes + threads * need.perSolver + cache, least};
}

RunSummary solveChunks(const Plan& plan, const ChunkSource& source, const Resources& resources,
                       const Observer& observer, const std::stop_token& stop) {
  const MemoryShares shares = shareMemory(plan, resources);
  Scheduler scheduler(plan, source, *resources.kernels, shares, observer);
  const int threads = runPipeline(
      {.threads = shares.threads, .pin = resources.pin, .items = kTasksPerThread * shares.threads}, stop,
      [&] { return scheduler.take(); },
      [&](Task& task, const std::stop_token& ended) { scheduler.solve(task, ended); },
      [&](Task& task) {
        scheduler.merge(task);
        return true;
      });
  return scheduler.summary(threads);
}

}  // namespace nqueens
