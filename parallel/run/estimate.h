// Estimates the time of a plan from a timed sample of its pieces.
#pragma once

#include <cstddef>
#include <optional>

#include "parallel/run/sample.h"

namespace nqueens {

struct Estimate {
  double coreSeconds = 0;   // of CPU time
  double buildSeconds = 0;  // of those, for the values that pieces share
  // The truth is within this factor about 19 times in 20. Nothing where the sample is too weak to tell.
  std::optional<double> factor = {};
  double slowdown = 1;      // the time that a thread took for a second of CPU time
  double longestPiece = 0;  // in seconds of CPU time
  std::size_t samples = 0;  // with none, the times are only lower bounds
  double covered = 1;  // the share of the plan's cost in pieces like the sample's; the rest is scaled by cost
};

Estimate estimate(const Plan& plan, const Resources& resources, const std::stop_token& stop,
                  SamplingTime time = {});

// The same, from a sample that was allowed `time`.
Estimate extrapolate(const Sample& sample, SamplingTime time);

// The largest shard's share of the cost.
double largestShare(const Plan& plan, std::size_t shards);

}  // namespace nqueens
