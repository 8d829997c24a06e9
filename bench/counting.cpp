// Whole counts: every method on every instruction set by n, by threads, and by split depth.

#include <algorithm>

#include "bench/bench.h"
#include "core/board/published.h"
#include "parallel/run/count.h"
#include "parallel/schedule/chunks.h"

namespace nqueens::bench {
namespace {

void addCount(const std::string& name, int n, const Options& options) {
  add(name, [=](benchmark::State& state) {
    const Resources resources = resourcesFor(options);
    RunSummary run;
    while (state.KeepRunning()) {
      const Job job(Problem(n), choicesOf(options));
      run = solveChunks(*job.plan, eachOf(allChunks(job.plan->chunkCount())), resources, {}, {});
      check(state, run.tally.solutions, publishedCount(n).value());
    }
    state.counters["solutions"] = perSecond(run.tally.solutions);
    if (run.tally.nodes > 0) state.counters["nodes"] = perSecond(run.tally.nodes);
    if (!name.starts_with("threads")) return;
    // What would stand in the way of more cores, as shares of the work.
    state.counters["serial%"] = 100 * run.serialSeconds / run.cpuSeconds;
    state.counters["waiting%"] = 100 * run.cache.waitSeconds / run.cpuSeconds;
  });
}

// The largest n that takes such a method about a second. Names must not depend on the clock, or two runs
// could not be compared.
int largestSize(const Method& method) {
  if (!method.lists) return 19;
  if (method.usesKernels) return method.goesByRows ? 17 : 14;
  return method.search == searchBitboard ? 15 : 13;
}

}  // namespace

void registerCounting(const std::vector<int>& sizes) {
  for (const Method& method : methods()) {
    const std::string name(method.name);
    const int largest = largestSize(method);
    const auto sized = [&](int n) { return name + "/n:" + std::to_string(n); };
    const auto sizesOr = [&](const std::vector<int>& usual) { return sizes.empty() ? usual : sizes; };
    for (const Kernels* kernels :
         method.usesKernels ? availableKernels() : std::vector{&findKernels("portable")}) {
      for (const int n : sizesOr({largest - 2, largest - 1, largest})) {
        addCount("count/" + sized(n) + "/" + kernels->isa, n,
                 {.method = name, .isa = kernels->isa, .threads = 1});
      }
    }
    for (const int n : sizesOr({largest})) {
      for (const int threads : threadCounts())
        addCount("threads/" + sized(n) + "/threads:" + std::to_string(threads), n,
                 {.method = name, .threads = threads});
    }
    for (const int n : sizesOr({std::min(largest - 1, 15)})) {
      // On a larger board the row split cannot keep the subproblems of depth 6.
      for (int depth = 0; depth <= (n <= 16 ? std::min(n, 6) : 4) && method.goesByRows; depth += 2)
        addCount("depth/" + sized(n) + "/depth:" + std::to_string(depth), n,
                 {.method = name, .splitDepth = depth});
    }
  }
}

}  // namespace nqueens::bench
