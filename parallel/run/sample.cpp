#include "parallel/run/sample.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>
#include <utility>

#include "parallel/schedule/cache.h"
#include "parallel/schedule/chunks.h"
#include "parallel/schedule/pipeline.h"
#include "parallel/schedule/shares.h"
#include "parallel/system/clock.h"
#include "parallel/system/ticker.h"

namespace nqueens {
namespace {

constexpr std::size_t kChunkDraws = 256;
constexpr std::size_t kDrawsInChunk = 16;

// Sampling goes on past its usual time until this many pieces have ended.
constexpr std::size_t kFewDraws = 16;

// A short piece is much quicker after its neighbours, whose shared values are then in the CPU's caches.
constexpr double kShortInTasks = 4;
constexpr std::size_t kWarmUpPieces = 3;

// Lays the costs end to end, and gives the places of those at `count` equal steps. The first is at `offset`,
// a fraction of a step.
std::vector<std::size_t> atEqualSteps(std::vector<double> costs, std::size_t count, double offset) {
  std::partial_sum(costs.begin(), costs.end(), costs.begin());
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < count && !costs.empty() && costs.back() > 0; ++i) {
    const double at = (static_cast<double>(i) + offset) / static_cast<double>(count) * costs.back();
    places.push_back(std::ranges::lower_bound(costs, at) - costs.begin());
  }
  return places;
}

void drawPieces(const Plan& plan, Sample& sample) {
  const std::vector<double> costs = costsOf(plan);
  const double total = std::accumulate(costs.begin(), costs.end(), 0.0);
  std::optional<ChunkId> open;
  std::vector<Piece> pieces;
  std::vector<double> pieceCosts;
  double offset = 0;
  for (const ChunkId chunk : atEqualSteps(costs, kChunkDraws, 0.5)) {
    if (std::exchange(open, chunk) != chunk) {
      pieces = plan.pieces(chunk);
      pieceCosts.clear();
      for (const Piece& piece : pieces) {
        pieceCosts.push_back(piece.cost);
        sample.largestCosts[piece.kind] = std::max(sample.largestCosts[piece.kind], piece.cost);
      }
    }
    // A chunk's cost is only about the sum of its pieces'.
    const double error = std::accumulate(pieceCosts.begin(), pieceCosts.end(), 0.0) / costs[chunk];
    offset = std::fmod(offset + 0.6180339887498949, 1);  // the golden ratio's multiples never bunch up
    for (const std::size_t place : atEqualSteps(pieceCosts, kDrawsInChunk, offset)) {
      sample.draws.push_back({pieces[place], error * total / (kChunkDraws * kDrawsInChunk)});
      if (pieces[place].cost > kShortInTasks * plan.leastTaskCost()) continue;
      sample.draws.back().warmUp.assign(&pieces[place - std::min(place, kWarmUpPieces)], &pieces[place]);
    }
  }
}

// Where all are too long by their costs, the cheapest few are tried all the same.
void markTooLong(std::vector<Draw>& draws, double seconds) {
  std::ranges::stable_sort(draws, {}, [](const Draw& draw) { return draw.piece.cost; });
  if (draws.empty()) return;
  const double limit = std::max(1e9 * seconds, draws[std::min(kFewDraws, draws.size()) - 1].piece.cost);
  for (Draw& draw : draws) draw.isTooLong = draw.piece.cost > limit;
}

// The draws to time, in an order of which any beginning is a stratified sample. They are lined up by kind and
// cost, and each next one is taken from the largest gap in that line: at 0, 1/2, 1/4, 3/4, 1/8 and so on,
// all moved on a little so that the first is not the very cheapest.
std::vector<Draw> inOrderOfTiming(std::vector<Draw> line) {
  std::erase_if(line, [](const Draw& draw) { return draw.isTooLong; });
  std::ranges::stable_sort(line, {},
                           [](const Draw& draw) { return std::tuple(draw.piece.kind, draw.piece.cost); });
  std::vector<Draw> order;
  std::vector<bool> isTaken(line.size());
  for (std::size_t parts = 1; order.size() < line.size(); parts *= 2) {
    const std::size_t first = order.size();
    for (std::size_t i = 0; i < parts; ++i) {
      std::size_t reversed = 0;
      for (std::size_t bit = 1; bit < parts; bit *= 2) reversed = 2 * reversed + ((i & bit) != 0 ? 1 : 0);
      const std::size_t place =
          (reversed * line.size() / parts + line.size() / (3 * kFewDraws)) % line.size();
      if (!isTaken[place]) order.push_back(line[place]);
      isTaken[place] = true;
    }
    // A solver is slow after a change of kind, and a real run has few.
    if (first >= kFewDraws) {
      std::stable_sort(order.begin() + static_cast<std::ptrdiff_t>(first), order.end(),
                       [](const Draw& a, const Draw& b) { return a.piece.kind < b.piece.kind; });
    }
  }
  return order;
}

// Returns false if the work was stopped.
bool runsToEnd(const std::function<void()>& work) try {
  work();
  return true;
} catch (const Stopped&) {
  return false;
}

}  // namespace

Count PieceTimer::time(Timing& timing, const std::stop_token& stop) {
  const Draw& draw = timing.draw;
  timing_ = &timing;
  for (const Piece& earlier : draw.warmUp) solver_(earlier, stop);
  timing.isCold = std::exchange(kind_, draw.piece.kind) != draw.piece.kind;
  timing.secondsForOthers = 0;
  timing.wallSeconds = -wallSeconds();
  const double start = threadCpuSeconds() - timing.buildSeconds;
  Count sum = 0;
  timing.hasEnded = runsToEnd([&] { sum = solver_(draw.piece, stop).solutions; });
  timing.cpuSeconds = threadCpuSeconds() - timing.buildSeconds - start - timing.secondsForOthers;
  timing.wallSeconds += wallSeconds();
  return sum;
}

// A value with a known number of users is never taken from the store, so that each of them is charged its
// share.
void PieceTimer::fetch(std::span<Request> requests) {
  for (Request& request : requests) {
    if (request.users > 0) {
      request.value = build(request);
      continue;
    }
    Request timed{request.key, [&] { return build(request); }, nullptr};
    timing_->wallSeconds += wallSeconds();  // A wait for another thread says nothing of a busy machine.
    const bool hasEnded = runsToEnd([&] { store_.fetch({&timed, 1}); });
    timing_->wallSeconds -= wallSeconds();
    if (!hasEnded) throw Stopped();
    request.value = timed.value;
  }
}

// Building one value may fetch others, whose time is not its own.
std::shared_ptr<const Shared> PieceTimer::build(const Request& request) {
  const double start = threadCpuSeconds() - timing_->buildSeconds;
  std::shared_ptr<const Shared> value;
  const bool hasEnded = runsToEnd([&] { value = request.build(); });
  const double seconds = threadCpuSeconds() - timing_->buildSeconds - start;
  if (request.users == 0) timing_->buildSeconds += timing_->builds[request.key] = seconds;
  if (request.users > 0) timing_->secondsForOthers += seconds - seconds / request.users;
  if (!hasEnded) throw Stopped();
  return value;
}

Sample samplePlan(const Plan& plan, const Resources& resources, SamplingTime time,
                  const std::stop_token& stop) {
  Sample sample;
  drawPieces(plan, sample);
  markTooLong(sample.draws, time.longest / 4);
  const std::vector<Draw> order = inOrderOfTiming(sample.draws);
  const MemoryShares shares = shareMemory(plan, resources);
  Cache cache(shares.cache, shares.allowance);
  std::vector<std::optional<PieceTimer>> timers(shares.threads);
  std::atomic<std::size_t> ended = 0;

  // Pieces under way are finished, since dropping the slow ones would bias the sample.
  std::size_t next = 0;
  const auto take = [&, start = wallSeconds()] {
    const bool isOver = next > 0 && wallSeconds() - start > (ended < kFewDraws ? time.patience : time.usual);
    return isOver || next == order.size() ? std::nullopt : std::optional(Timing{order[next++]});
  };
  const auto work = [&](Timing& timing, const std::stop_token& ending) {
    std::optional<PieceTimer>& timer = timers[arenaSlot()];
    (timer ? *timer : timer.emplace(plan, *resources.kernels, cache)).time(timing, ending);
  };
  const auto keep = [&](const Timing& timing) {
    (timing.hasEnded ? sample.timings : sample.givenUp).push_back(timing);
    ended = sample.timings.size();
    return true;
  };
  std::stop_source deadline;
  const std::stop_callback forward(stop, [&] { deadline.request_stop(); });
  const Ticker alarm(time.longest, [&] { deadline.request_stop(); });
  runsToEnd([&] {
    runPipeline({shares.threads, resources.pin, timers.size()}, deadline.get_token(), take, work, keep);
  });
  throwIfStopped(stop);
  return sample;
}

}  // namespace nqueens
