#include "parallel/run/estimate.h"

#include <cmath>
#include <numeric>
#include <set>

#include "parallel/run/count.h"
#include "parallel/schedule/chunks.h"

namespace nqueens {
namespace {

// An interval needs this many timings beyond the first of each kind, and this much of the cost covered.
constexpr double kLeastDegrees = 10;
constexpr double kLeastCovered = 0.9;
constexpr double kWidestError = 0.5;

// What the sample's spread cannot show: the machine's changing speed, and what pieces gain from running next
// to their neighbours.
constexpr double kUnseenError = 0.15;

// The pieces of one kind. A rate is a piece's time over its cost.
struct Stratum {
  double cost = 0;
  double costOfTimeable = 0;
  std::vector<const Timing*> timings;

  static double rateOf(const Timing* timing) { return timing->cpuSeconds / timing->draw.piece.cost; }

  template <class Value>
  [[nodiscard]] double mean(Value valueOf) const {
    double sum = 0;
    double weights = 0;
    for (const Timing* timing : timings) {
      sum += timing->draw.standsFor * valueOf(timing);
      weights += timing->draw.standsFor;
    }
    return sum / weights;
  }
};

std::map<int, Stratum> stratify(const Sample& sample) {
  std::map<int, Stratum> strata;
  for (const Draw& draw : sample.draws) {
    strata[draw.piece.kind].cost += draw.standsFor;
    strata[draw.piece.kind].costOfTimeable += draw.isTooLong ? 0 : draw.standsFor;
  }
  for (const Timing& timing : sample.timings) strata[timing.draw.piece.kind].timings.push_back(&timing);
  // Where pieces are long, and so few, a cold start is small beside them.
  const auto isCold = [](const Timing* timing) { return timing->isCold; };
  for (auto& [kind, stratum] : strata) {
    if (2 * std::ranges::count_if(stratum.timings, isCold) <= std::ssize(stratum.timings))
      std::erase_if(stratum.timings, isCold);
  }
  return strata;
}

// Student's t at 97.5%, to within 2% from 10 degrees of freedom on.
double tValue(double degrees) { return 1.96 + 2.6 / degrees; }

// Half of the 95% interval, in seconds, if there are enough timings for one. A kind with a single timing is
// taken to vary as much as the others do together.
std::optional<double> samplingError(const std::map<int, Stratum>& strata) {
  double degrees = 0;
  double allSquares = 0;
  double variance = 0;
  double lone = 0;
  for (const auto& [kind, stratum] : strata) {
    if (stratum.timings.empty()) continue;
    const auto count = static_cast<double>(stratum.timings.size());
    const double rate = stratum.mean(Stratum::rateOf);
    const double squares = count * stratum.mean([&](const Timing* timing) {
      return std::pow(Stratum::rateOf(timing) / rate - 1, 2);
    });
    const double seconds = stratum.cost * rate;
    (count > 1 ? variance : lone) += seconds * seconds * (count > 1 ? squares / (count - 1) / count : 1);
    degrees += count - 1;
    allSquares += squares;
  }
  if (degrees < kLeastDegrees) return std::nullopt;
  return tValue(degrees) * std::sqrt(variance + lone * allSquares / degrees);
}

double slowdownOf(const std::vector<Timing>& timings) {
  double wall = 0;
  double cpu = 0;
  for (const Timing& timing : timings)
    wall += timing.wallSeconds, cpu += timing.cpuSeconds + timing.secondsForOthers;
  return cpu > 0 ? std::max(1.0, wall / cpu) : 1;
}

// No piece has ended, so each of those that were begun takes more CPU time than it got.
PlanTime lowerBound(const Sample& sample) {
  if (sample.givenUp.empty()) return {.factor = 1};  // the plan has no work
  PlanTime bound{.slowdown = slowdownOf(sample.givenUp), .covered = 0};
  double rate = INFINITY;
  for (const Timing& timing : sample.givenUp) {
    rate = std::min(rate, Stratum::rateOf(&timing));
    bound.longestPiece = std::max(bound.longestPiece, timing.secondsAlone());
  }
  for (const Draw& draw : sample.draws) bound.coreSeconds += rate * draw.standsFor;
  return bound;
}

}  // namespace

PlanTime extrapolate(const Sample& sample) {
  if (sample.timings.empty()) return lowerBound(sample);
  PlanTime estimate{.samples = sample.timings.size(), .covered = 0};
  const std::map<int, Stratum> strata = stratify(sample);
  double cost = 0;
  double timedCost = 0;  // the cost of the kinds that have timings
  double solving = 0;
  for (const auto& [kind, stratum] : strata) {
    cost += stratum.cost;
    if (stratum.timings.empty()) continue;
    const double rate = stratum.mean(Stratum::rateOf);
    timedCost += stratum.cost;
    solving += stratum.cost * rate;
    estimate.covered += stratum.costOfTimeable;
  }
  estimate.covered /= cost;

  for (const auto& [kind, stratum] : strata) {
    const double rate = stratum.timings.empty() ? solving / timedCost : stratum.mean(Stratum::rateOf);
    estimate.longestPiece = std::max(estimate.longestPiece, rate * sample.largestCosts.at(kind));
  }
  // A run builds each shared value about once. A small plan's sample meets nearly all of them, and in a large
  // plan they take under 1% of the time. So the sample's own time for them is not scaled up.
  std::set<std::uint64_t> built;
  for (const Timing& timing : sample.timings) {
    estimate.longestPiece = std::max(estimate.longestPiece, timing.secondsAlone());
    for (const auto& [key, seconds] : timing.builds)
      estimate.buildSeconds += built.insert(key).second ? seconds : 0;
  }
  estimate.coreSeconds = solving * cost / timedCost + estimate.buildSeconds;
  estimate.slowdown = slowdownOf(sample.timings);

  const std::optional<double> error = samplingError(strata);
  if (error && *error <= kWidestError * solving && estimate.covered >= kLeastCovered) {
    estimate.factor = 1 + std::hypot(*error / solving, kUnseenError);
  }
  return estimate;
}

PlanTime timePlan(const Plan& plan, const Resources& resources, const std::stop_token& stop,
                  SamplingTime time) {
  return extrapolate(samplePlan(plan, resources, time, stop));
}

Estimate estimateOf(const Job& job, const PlanTime& time, const Resources& resources) {
  const MemoryShares shares = shareMemory(*job.plan, resources);
  const double seconds = time.secondsOn(shares.threads);
  const double low = time.factor ? seconds / *time.factor : 0;
  return {.seconds = seconds,
          .secondsLow = time.isLowerBound() ? seconds : low,
          .secondsHigh = time.factor ? std::optional(seconds * *time.factor) : std::nullopt,
          .coreSeconds = time.coreSeconds,
          .memory = shares.total,
          .samples = time.samples,
          .method = std::string(job.method->name),
          .plan = job.plan->name(),
          .threads = shares.threads};
}

Estimate estimate(const Board& board, std::optional<double> seconds, const Options& options) {
  if (seconds && !(*seconds > 0 && *seconds <= kMostSamplingSeconds)) {
    throw InvalidInput("the seconds to sample for must be above 0, and at most " +
                       std::to_string(kMostSamplingSeconds));
  }
  const Resources resources = resourcesFor(options);
  const Job job = jobWithin(Puzzle(board), choicesOf(options), resources);
  const SamplingTime time = seconds ? SamplingTime::of(*seconds) : SamplingTime();
  return estimateOf(job, timePlan(*job.plan, resources, options.stop, time), resources);
}

double largestShare(const Plan& plan, std::size_t shards) {
  const std::vector<double> costs = costsOf(plan);
  double largest = 0;
  for (const Chunks& shard : shardsOf(plan, costs, shards)) {
    double cost = 0;
    for (const ChunkId chunk : shard) cost += costs[chunk];
    largest = std::max(largest, cost);
  }
  return largest > 0 ? largest / std::accumulate(costs.begin(), costs.end(), 0.0) : 0;
}

}  // namespace nqueens
