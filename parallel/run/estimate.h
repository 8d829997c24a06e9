// Estimates the time of a plan from a timed sample of its pieces.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

#include "core/catalogue/plans.h"
#include "parallel/run/sample.h"

namespace nqueens {

constexpr int kMostSamplingSeconds = 24 * 3600;

struct PlanTime {
  double coreSeconds = 0;   // the CPU time of all threads together
  double buildSeconds = 0;  // At least so many of those go into the values that pieces share.
  // The truth is within this factor about 19 times in 20. Nothing where the sample is too weak to tell.
  std::optional<double> factor = {};
  double slowdown = 1;      // the time that a thread took for a second of CPU time
  double longestPiece = 0;  // in seconds of CPU time
  std::size_t samples = 0;  // with none, the times are only lower bounds
  double covered = 1;  // the share of the plan's cost in pieces like the sample's; the rest is scaled by cost

  // The wall time for a share of the plan. No number of threads makes a piece shorter.
  [[nodiscard]] double secondsOn(int threads, double share = 1) const {
    return slowdown * std::max(share * coreSeconds / threads, longestPiece);
  }

  [[nodiscard]] bool isLowerBound() const { return samples == 0 && coreSeconds > 0; }
};

PlanTime timePlan(const Plan& plan, const Resources& resources, const std::stop_token& stop,
                  SamplingTime time = {});

// This is timePlan's second half, for a sample that has been timed.
PlanTime extrapolate(const Sample& sample);

// What the library's callers are told of it.
Estimate estimateOf(const Job& job, const PlanTime& time, const Resources& resources);

// The largest shard's share of the cost.
double largestShare(const Plan& plan, std::size_t shards);

}  // namespace nqueens
