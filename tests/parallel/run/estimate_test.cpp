#include "parallel/run/estimate.h"

#include <thread>

#include <gtest/gtest.h>

#include "core/base/stop.h"
#include "parallel/system/clock.h"
#include "tests/support/fake_plan.h"

namespace nqueens::test {
namespace {

// The plan has 6,000 pieces. A sampled one takes at least its sleep, and all of them together at most the
// whole call, so both bounds hold however busy the machine is.
TEST(Estimate, ScalesItsSampleUpToTheWholePlan) {
  const FakePlan plan(4000, [](const Piece&, const std::stop_token&) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    return Tally{};
  });
  const Resources resources = resourcesFor({.threads = 1});
  const double start = wallSeconds();
  const Estimate time = estimate(plan, resources, {}, {.usual = 0});
  const double longestMean = (wallSeconds() - start) / static_cast<double>(time.samples);
  EXPECT_GE(time.samples, 12U);
  EXPECT_GE(time.coreSeconds, 6000 * 0.010);
  EXPECT_LE(time.coreSeconds, 6000 * longestMean);
  EXPECT_LT(time.low, time.coreSeconds);
  EXPECT_GT(time.high, time.coreSeconds);
}

TEST(Estimate, GivesALowerBoundWhereNoPieceEnds) {
  const FakePlan plan(4, [](const Piece&, const std::stop_token& stop) -> Tally {
    while (true) throwIfStopped(stop);
  });
  const Estimate time = estimate(plan, resourcesFor({}), {}, {.longest = 0.5});
  EXPECT_EQ(time.samples, 0U);
  EXPECT_DOUBLE_EQ(time.coreSeconds, 6 * 0.5);
}

}  // namespace
}  // namespace nqueens::test
