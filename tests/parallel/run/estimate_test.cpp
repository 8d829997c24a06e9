#include "parallel/run/estimate.h"

#include <thread>

#include <gtest/gtest.h>

#include "core/base/stop.h"
#include "tests/support/fake_plan.h"

namespace nqueens::test {
namespace {

// Sleeping takes at least as long as asked, so the lower limits hold on any machine.
TEST(Estimate, ScalesItsSampleUpToTheWholePlan) {
  const FakePlan plan(4000, [](const Piece&, const std::stop_token&) {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    return Tally{};
  });
  const Estimate time = estimate(plan, resourcesFor({}), {}, {.usual = 0});
  EXPECT_GE(time.samples, 12U);
  EXPECT_GE(time.coreSeconds, 6000 * 0.002);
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
