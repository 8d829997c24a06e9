// Solves chunks of any plan on all threads. It knows chunks and pieces, and nothing of queens.
#pragma once

#include <functional>
#include <stop_token>
#include <vector>

#include "core/plan/plan.h"
#include "parallel/schedule/cache.h"
#include "parallel/schedule/open_chunk.h"
#include "parallel/schedule/shares.h"
#include "parallel/schedule/steps.h"

namespace nqueens {

// A task: one piece, or a few small ones under the id of the first.
struct TaskResult {
  ChunkId chunk = 0;
  std::uint64_t piece = 0;
  double share = 0;  // its share of its chunk's cost
  int thread = 0;
  double start = 0;  // by wallSeconds()
  double end = 0;
  Steps steps = {};    // They are there if the observer wants them.
  bool isOver = true;  // It is false where a long task only reports the share that it has done so far.
};

// All of these functions are optional, and are called one at a time.
struct Observer {
  std::function<void(const TaskResult&)> onTask = {};
  std::function<void(const ChunkResult&)> onChunk = {};  // It hears of each chunk once, after all its pieces.
  // This hears of each unfinished chunk that has advanced: within 20 seconds of that, and when the run is cut
  // short.
  std::function<void(const ChunkResult&)> onPortion = {};
  bool wantsSteps = false;
  // With `onPortion`, this is called four times a second, and may run at the same time as the others.
  std::function<void()> onTick = {};
};

// A source gives the next chunks to solve, and none at the end. It is asked only when a thread needs work.
using ChunkSource = std::function<Assignments()>;

ChunkSource allOf(Assignments work);
inline ChunkSource eachOf(const std::vector<ChunkId>& chunks) { return allOf(fromScratch(chunks)); }

struct RunSummary {
  Tally tally = {};
  double cpuSeconds = 0;
  int threads = 0;
  double serialSeconds = 0;  // the time to open chunks and merge results, which one thread does at a time
  Cache::Statistics cache = {};
};

// Throws Stopped after a request on `stop`. Every piece that was solved by then has been reported.
RunSummary solveChunks(const Plan& plan, const ChunkSource& source, const Resources& resources,
                       const Observer& observer, const std::stop_token& stop);

}  // namespace nqueens
