#include "parallel/run/bench.h"

#include <algorithm>
#include <cmath>

#include "core/catalogue/plans.h"
#include "parallel/schedule/cache.h"
#include "parallel/schedule/pipeline.h"
#include "parallel/schedule/shares.h"
#include "parallel/system/clock.h"

namespace nqueens {
namespace {

constexpr std::size_t kPieces = 14;

// The sum of those pieces, which only checks the computed one.
constexpr std::uint64_t kRightSum = 316'894'162'900;

Job jobOfSize(int n) { return Job(Problem(n), {.plan = "colour-v3"}); }

double costOf(const Plan& plan) {
  double cost = 0;
  for (ChunkId chunk = 0; chunk < plan.chunkCount(); ++chunk) cost += plan.cost(chunk);
  return cost;
}

// The pieces lie at equal steps along the plan's cost, so each stands for an equal share of it. The costliest
// come first, so that all threads end together.
std::vector<Piece> sampleOf(const Plan& plan) {
  std::vector<Piece> sample;
  const double step = costOf(plan) / kPieces;
  double ahead = step / 2;  // the cost that lies before the next piece of the sample
  for (ChunkId chunk = 0; chunk < plan.chunkCount(); ahead -= plan.cost(chunk++)) {
    if (ahead >= plan.cost(chunk)) continue;
    const std::vector<Piece> pieces = plan.pieces(chunk);
    auto piece = pieces.begin();
    for (double left = ahead; piece + 1 != pieces.end() && left >= piece->cost; ++piece) left -= piece->cost;
    sample.push_back(*piece);
    ahead += step;
  }
  std::ranges::stable_sort(sample, std::greater(), &Piece::cost);
  return sample;
}

class Bench {
 public:
  Bench(const Resources& resources, const std::stop_token& stop)
      : kernels_(*resources.kernels),
        stop_(stop),
        shares_(shareMemory(*job_.plan, resources)),
        solvers_(shares_.threads) {}

  Benchmark run() {
    // The lists that pieces share are a small part of a whole count, but most of a sample. So a first pass
    // builds them, and is not timed.
    solve(shares_.threads, 1);
    const std::size_t builds = cache_.statistics().builds;
    const Pass one = solve(1, 1);
    const Pass all = solve(shares_.threads, shares_.threads);
    const double speedOfOne = kPieces / one.seconds;
    const double speedOfAll = kPieces / all.seconds * shares_.threads;
    const double secondsPerCost = one.secondsPerCost * speedOfOne / speedOfAll;
    return {.pieces = kPieces,
            .threads = all.threads,
            .speedOfOne = speedOfOne,
            .speedOfAll = speedOfAll,
            .secondsFor24 = secondsPerCost * costOf(*job_.plan),
            .secondsFor27 = secondsPerCost * costOf(*jobOfSize(27).plan),
            .wasShortOfMemory = cache_.statistics().builds > builds};
  }

 private:
  struct Pass {
    int threads = 0;
    double seconds = 0;
    double secondsPerCost = 0;  // the mean of the pieces
  };

  struct Item {
    const Piece* piece;
    Count sum = 0;
    double seconds = 0;
  };

  // Solves each piece so many times, and checks the sums.
  Pass solve(int threads, int times) {
    Pass pass;
    Count total = 0;
    std::size_t next = 0;
    const auto take = [&] {
      return next < kPieces * times ? std::optional(Item{&sample_.at(next++ / times)}) : std::nullopt;
    };
    const auto work = [&](Item& item, const std::stop_token& ended) {
      Solver& solver = solvers_[arenaSlot()];
      if (!solver) solver = job_.plan->solver(kernels_, cache_);
      const double start = wallSeconds();
      item.sum = solver(*item.piece, ended).solutions;
      item.seconds = wallSeconds() - start;
    };
    const auto finish = [&](const Item& item) {
      total += item.sum;
      pass.secondsPerCost += item.seconds / item.piece->cost / kPieces / times;
      return true;
    };
    const double start = wallSeconds();
    pass.threads =
        runPipeline({.threads = threads, .items = std::size_t{4} * threads}, stop_, take, work, finish);
    pass.seconds = wallSeconds() - start;
    if (total != Count{kRightSum} * times) {
      throw std::runtime_error("MISMATCH: the workload's sum is " + toString(total) + ", and not " +
                               toString(Count{kRightSum} * times) +
                               "; do not trust counts from this build on this machine");
    }
    return pass;
  }

  const Job job_ = jobOfSize(24);
  const std::vector<Piece> sample_ = sampleOf(*job_.plan);
  const Kernels& kernels_;
  const std::stop_token& stop_;
  const MemoryShares shares_;
  Cache cache_{shares_.cache, shares_.allowance};
  std::vector<Solver> solvers_;  // by slot
};

}  // namespace

Benchmark benchmark(const Resources& resources, const std::stop_token& stop) {
  return Bench(resources, stop).run();
}

}  // namespace nqueens
