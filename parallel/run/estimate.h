// Estimates the time of a plan by solving a random sample of its pieces.
#pragma once

#include <cstddef>
#include <stop_token>

#include "core/plan/plan.h"
#include "parallel/schedule/resources.h"

namespace nqueens {

struct Estimate {
  // Of one core. The truth is between `low` and `high` about 19 times in 20.
  double coreSeconds = 0;
  double low = 0;
  double high = 0;
  std::size_t samples = 0;  // with none, `coreSeconds` is only a lower bound
};

struct SamplingTime {
  double usual = 4;     // seconds
  double longest = 54;  // where pieces are so large that it takes longer to see a few
};

Estimate estimate(const Plan& plan, const Resources& resources, const std::stop_token& stop,
                  SamplingTime time = {});

}  // namespace nqueens
