#include "parallel/run/estimate.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>

#include "parallel/schedule/scheduler.h"
#include "parallel/system/clock.h"
#include "parallel/system/ticker.h"

namespace nqueens {
namespace {

constexpr std::size_t kLeastSamples = 12;

// What the sample's spread cannot show: the machine's changing speed, and the error in kBuildShare.
constexpr double kUnseenError = 0.15;

// A sampled piece builds the shared values that a whole run would build once for many. So that time is
// left out, and this share is added for it: about what whole runs of the colour method spend.
constexpr double kBuildShare = 0.05;

// Passes requests on, and adds up the time they take.
class TimedStore : public Store {
 public:
  explicit TimedStore(Store& store) : store_(store) {}

  void fetch(std::span<Request> requests) override {
    const double start = wallSeconds();
    store_.fetch(requests);
    seconds += wallSeconds() - start;
  }

  double seconds = 0;

 private:
  Store& store_;
};

// Chunk i of this plan is the i-th sample: one piece of the real plan, drawn with a chance in proportion to
// its cost. Its time, divided by that chance, is an estimate of the whole. A piece that would take too long
// is passed over, so from about n = 28 on the others' time for their cost stands for it.
class SamplePlan : public Plan {
 public:
  SamplePlan(const Plan& plan, double mostCost) : plan_(plan), mostCost_(mostCost), ends_(plan.chunkCount()) {
    for (ChunkId chunk = 0; chunk < plan.chunkCount(); ++chunk) ends_[chunk] = plan.cost(chunk);
    std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
  }

  [[nodiscard]] std::string name() const override { return "sample"; }
  [[nodiscard]] ChunkId chunkCount() const override { return ends_.back() > 0 ? 5000 : 0; }
  [[nodiscard]] double cost(ChunkId /*sample*/) const override { return 1; }
  [[nodiscard]] MemoryNeed memory() const override { return plan_.memory(); }

  // Steps of two irrational numbers spread any first few samples evenly over the chunks and within them.
  // The piece's `cost` carries one over its chance.
  [[nodiscard]] std::vector<Piece> pieces(ChunkId sample) const override {
    const double amongChunks = std::fmod(0.5 + sample * 0.7548776662466927, 1);
    const double withinChunk = std::fmod(0.5 + sample * 0.5698402909980532, 1);
    const auto chunk =
        static_cast<ChunkId>(std::ranges::upper_bound(ends_, amongChunks * ends_.back()) - ends_.begin());
    const std::vector<Piece> pieces = plan_.pieces(chunk);
    double total = 0;
    for (const Piece& piece : pieces) total += piece.cost;
    double left = withinChunk * total;
    for (const Piece& piece : pieces) {
      if ((left -= piece.cost) >= 0) continue;
      if (piece.cost > mostCost_) break;
      return {{piece.id, ends_.back() / plan_.cost(chunk) * total / piece.cost}};
    }
    return {};
  }

  [[nodiscard]] std::unique_ptr<Solver> solver(const Kernels& kernels, Store& store) const override {
    return std::make_unique<Sampler>(*this, kernels, store);
  }

  [[nodiscard]] std::vector<double> estimates() const {
    const std::lock_guard lock(mutex_);
    return estimates_;
  }

 private:
  class Sampler : public Solver {
   public:
    Sampler(const SamplePlan& owner, const Kernels& kernels, Store& store)
        : owner_(owner), store_(store), solver_(owner.plan_.solver(kernels, store_)) {}

    Tally solve(const Piece& piece, const std::stop_token& stop) override {
      store_.seconds = 0;
      const double start = wallSeconds();
      solver_->solve(piece, stop);
      const double seconds = wallSeconds() - start - store_.seconds;
      const std::lock_guard lock(owner_.mutex_);
      owner_.estimates_.push_back(seconds * piece.cost * (store_.seconds > 0 ? 1 + kBuildShare : 1));
      return {};
    }

   private:
    const SamplePlan& owner_;
    TimedStore store_;
    std::unique_ptr<Solver> solver_;
  };

  const Plan& plan_;
  double mostCost_;
  std::vector<double> ends_;  // the cost of the chunks up to and including each
  mutable std::mutex mutex_;
  mutable std::vector<double> estimates_;
};

// Student's t at 97.5%, to within 10%.
double tValue(double degrees) { return 1.96 + 2.4 / degrees + 8.3 / (degrees * degrees * degrees); }

}  // namespace

Estimate estimate(const Plan& plan, const Resources& resources, const std::stop_token& stop,
                  SamplingTime time) {
  const double start = wallSeconds();
  const SamplePlan samples(plan, 1e9 * time.longest / 4);
  ChunkId next = 0;
  // Pieces under way are finished, since dropping the slow ones would bias the sample.
  const auto source = [&]() -> std::optional<ChunkId> {
    const double elapsed = wallSeconds() - start;
    const bool enough = (elapsed > time.usual && samples.estimates().size() >= kLeastSamples) ||
                        elapsed > time.longest * 2 / 3;
    if (enough || next == samples.chunkCount()) return std::nullopt;
    return next++;
  };
  std::stop_source deadline;
  try {
    const std::stop_callback forward(stop, [&] { deadline.request_stop(); });
    const Ticker timer(std::chrono::milliseconds(std::lround(1000 * time.longest)),
                       [&] { deadline.request_stop(); });
    solveChunks(samples, source, resources, {}, deadline.get_token());
  } catch (const Stopped&) {
    if (stop.stop_requested()) throw;
  }

  const std::vector<double> estimates = samples.estimates();
  if (estimates.empty() && !deadline.stop_requested()) return {};
  if (estimates.empty()) {
    const std::vector<Piece> first = samples.pieces(0);
    return {.coreSeconds = time.longest * (first.empty() ? 1 : first[0].cost)};
  }
  const auto count = static_cast<double>(estimates.size());
  const double mean = std::accumulate(estimates.begin(), estimates.end(), 0.0) / count;
  double squares = 0;
  for (const double value : estimates) squares += (value - mean) * (value - mean);
  const double sampling = count > 1 ? tValue(count - 1) * std::sqrt(squares / (count - 1) / count) / mean : 3;
  const double factor = 1 + std::hypot(sampling, kUnseenError);
  return {.coreSeconds = mean, .low = mean / factor, .high = mean * factor, .samples = estimates.size()};
}

}  // namespace nqueens
