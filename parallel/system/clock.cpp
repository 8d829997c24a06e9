#include "parallel/system/clock.h"

#include <cmath>
#include <ctime>

namespace nqueens {
namespace {

double seconds(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

}  // namespace

double wallSeconds() { return seconds(CLOCK_MONOTONIC); }
double unixSeconds() { return std::floor(1000 * seconds(CLOCK_REALTIME)) / 1000; }
double threadCpuSeconds() { return seconds(CLOCK_THREAD_CPUTIME_ID); }

}  // namespace nqueens
