// Measures a machine on a fixed sample of the count for n = 24, which is the same in every release.
#pragma once

#include <stop_token>

#include "parallel/schedule/resources.h"

namespace nqueens {

struct Benchmark {
  static constexpr const char* kWorkload = "q24-sample-v1";  // Another workload must get another name.

  std::size_t pieces = 0;
  int threads = 0;
  double speedOfOne = 0;  // pieces a second, on one thread
  double speedOfAll = 0;
  double secondsFor24 = 0;  // These two are extrapolated, for all threads.
  double secondsFor27 = 0;
  bool wasShortOfMemory = false;  // Lists had to be built again, so the speeds are too low.
};

// Throws std::runtime_error if any sum is wrong, and Stopped.
Benchmark benchmark(const Resources& resources, const std::stop_token& stop);

}  // namespace nqueens
