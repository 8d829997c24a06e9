#include "parallel/run/sample.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>
#include <tuple>
#include <utility>

#include "parallel/schedule/chunks.h"
#include "parallel/schedule/scheduler.h"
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

// A plan whose chunk i is the i-th draw to time, so that the scheduler runs the sample as it would the plan.
class SamplePlan : public Plan {
 public:
  SamplePlan(const Plan& plan, Sample& sample)
      : plan_(plan), order_(inOrderOfTiming(sample.draws)), sample_(sample) {}

  [[nodiscard]] std::string name() const override { return "sample"; }
  [[nodiscard]] ChunkId chunkCount() const override { return order_.size(); }
  [[nodiscard]] double cost(ChunkId /*chunk*/) const override { return 1; }
  [[nodiscard]] std::vector<Piece> pieces(ChunkId chunk) const override { return {{chunk}}; }
  [[nodiscard]] MemoryNeed memory(std::size_t allowance) const override { return plan_.memory(allowance); }

  [[nodiscard]] std::unique_ptr<Solver> solver(const Kernels& kernels, Store& store) const override {
    return std::make_unique<Timer>(*this, kernels, store);
  }

  [[nodiscard]] std::size_t timed() const {
    const std::lock_guard lock(mutex_);
    return sample_.timings.size();
  }

 private:
  // It stands between the real solver and the store, to tell the time of shared values from the rest.
  class Timer : public Solver, private Store {
   public:
    Timer(const SamplePlan& owner, const Kernels& kernels, Store& store)
        : owner_(owner), store_(store), solver_(owner.plan_.solver(kernels, *this)) {}

    Tally solve(const Piece& piece, const std::stop_token& stop) override {
      const Draw& draw = owner_.order_[piece.id];
      for (const Piece& earlier : draw.warmUp) solver_->solve(earlier, stop);
      timing_ = {.draw = draw, .isCold = std::exchange(kind_, draw.piece.kind) != draw.piece.kind};
      const bool hasEnded = addTime(1, [&] { solver_->solve(draw.piece, stop); });
      const std::lock_guard lock(owner_.mutex_);
      (hasEnded ? owner_.sample_.timings : owner_.sample_.givenUp).push_back(timing_);
      if (!hasEnded) throw Stopped();
      return {};
    }

   private:
    [[nodiscard]] std::size_t allowance() const override { return store_.allowance(); }

    void fetch(std::span<Request> requests) override {
      for (Request& request : requests) {
        if (request.users > 0) {
          buildForAllUsers(request);
          continue;
        }
        Request timed{request.key, [this, &request] { return build(request); }, nullptr};
        timing_.keys.insert(request.key);
        if (!addTime(-share_, [&] { store_.fetch({&timed, 1}); })) throw Stopped();
        request.value = timed.value;
      }
    }

    // A run builds such a value once, so this piece is charged only its share.
    void buildForAllUsers(Request& request) {
      const double before = timing_.cpuSeconds;
      share_ = 1.0 / request.users;
      const bool hasEnded = addTime(share_ - 1, [&] { request.value = request.build(); });
      share_ = 1;
      timing_.secondsForOthers += before - timing_.cpuSeconds;
      if (!hasEnded) throw Stopped();
    }

    [[nodiscard]] std::shared_ptr<const Shared> build(const Request& request) const {
      const double start = threadCpuSeconds();
      std::shared_ptr<const Shared> value = request.build();
      const std::lock_guard lock(owner_.mutex_);
      owner_.sample_.buildSeconds[request.key] = threadCpuSeconds() - start;
      return value;
    }

    // Returns false if the work was stopped. Its time counts all the same.
    template <class Work>
    bool addTime(double times, Work work) {
      const double wallStart = wallSeconds();
      const double cpuStart = threadCpuSeconds();
      bool hasEnded = true;
      try {
        work();
      } catch (const Stopped&) {
        hasEnded = false;
      }
      timing_.cpuSeconds += times * (threadCpuSeconds() - cpuStart);
      timing_.wallSeconds += times * (wallSeconds() - wallStart);
      return hasEnded;
    }

    const SamplePlan& owner_;
    Store& store_;
    std::unique_ptr<Solver> solver_;
    std::optional<int> kind_;
    double share_ = 1;  // of the time that passes now, what the piece is charged
    Timing timing_;
  };

  const Plan& plan_;
  const std::vector<Draw> order_;
  mutable std::mutex mutex_;
  Sample& sample_;
};

}  // namespace

Sample samplePlan(const Plan& plan, const Resources& resources, SamplingTime time,
                  const std::stop_token& stop) {
  Sample sample;
  drawPieces(plan, sample);
  markTooLong(sample.draws, time.longest / 4);
  const SamplePlan draws(plan, sample);

  // Pieces under way are finished, since dropping the slow ones would bias the sample.
  const auto source = [&, start = wallSeconds(), next = ChunkId{0}]() mutable -> std::optional<Assignment> {
    const bool isOver = wallSeconds() - start > (draws.timed() < kFewDraws ? time.patience : time.usual);
    if ((isOver && next > 0) || next == draws.chunkCount()) return std::nullopt;
    return Assignment{next++};
  };
  std::stop_source deadline;
  try {
    const std::stop_callback forward(stop, [&] { deadline.request_stop(); });
    const Ticker timer(std::chrono::milliseconds(std::lround(1000 * time.longest)),
                       [&] { deadline.request_stop(); });
    solveChunks(draws, source, resources, {}, deadline.get_token());
  } catch (const Stopped&) {
    if (stop.stop_requested()) throw;
  }
  return sample;
}

}  // namespace nqueens
