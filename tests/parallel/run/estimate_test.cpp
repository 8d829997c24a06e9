#include "parallel/run/estimate.h"

#include <random>
#include <thread>

#include <gtest/gtest.h>

#include "core/base/stop.h"
#include "parallel/system/clock.h"
#include "tests/support/fake_plan.h"

namespace nqueens::test {
namespace {

// The plan has 6,000 pieces. A sampled one takes at least its 2 ms, and all of them together at most the
// whole call, so both bounds hold however busy the machine is.
TEST(Estimate, ScalesItsSampleUpToTheWholePlan) {
  const FakePlan plan(4000, [](const Piece&, const std::stop_token&) {
    for (const double end = threadCpuSeconds() + 0.002; threadCpuSeconds() < end;) continue;
    return Tally{};
  });
  const Resources resources = resourcesFor({.threads = 1});
  const double start = wallSeconds();
  const PlanTime time = timePlan(plan, resources, {}, {.usual = 0});
  const double longestMean = (wallSeconds() - start) / static_cast<double>(time.samples - 1);
  EXPECT_GE(time.samples, 16U);
  EXPECT_GE(time.coreSeconds, 6000 * 0.00199);
  EXPECT_LE(time.coreSeconds, 6000 * longestMean);
}

// Each piece gets 10 ms of CPU time and then waits, as it would for a busy core.
TEST(Estimate, GivesALowerBoundInCpuTimeWhereNoPieceEnds) {
  const FakePlan plan(4, [](const Piece&, const std::stop_token& stop) -> Tally {
    for (const double start = threadCpuSeconds(); threadCpuSeconds() < start + 0.01;) {
    }
    while (true) throwIfStopped(stop), std::this_thread::sleep_for(std::chrono::milliseconds(50));
  });
  const PlanTime time = timePlan(plan, resourcesFor({}), {}, {.longest = 0.5});
  EXPECT_TRUE(time.isLowerBound());
  EXPECT_GE(time.coreSeconds, 6 * 0.01);
  EXPECT_LT(time.coreSeconds, 6 * 0.1);
  EXPECT_GT(time.slowdown, 4);
  EXPECT_FALSE(time.factor);
}

// Each piece builds a value in 8 ms, which is for 4 pieces and needs a list of 4 ms that all share.
TEST(Estimate, ChargesAPieceItsShareOfAValueWithKnownUsers) {
  struct Value : Shared {
    explicit Value(double seconds) {
      for (const double end = threadCpuSeconds() + seconds; threadCpuSeconds() < end;) continue;
    }
    [[nodiscard]] std::size_t bytes() const override { return 0; }
  };
  struct PanelPlan : FakePlan {
    PanelPlan() : FakePlan(400, {}) {}
    [[nodiscard]] Solver solver(const Kernels& /*kernels*/, Store& store) const override {
      return [&store](const Piece& piece, const std::stop_token&) {
        const auto build = [&] {
          Store::Request list{0, [] { return std::make_shared<const Value>(0.004); }, nullptr};
          store.fetch({&list, 1});
          return std::make_shared<const Value>(0.008);
        };
        Store::Request panel{1 + piece.id, build, nullptr, 4};
        store.fetch({&panel, 1});
        return Tally{};
      };
    }
  };
  const PlanTime time = timePlan(PanelPlan(), resourcesFor({.threads = 1}), {}, {.usual = 0});
  const double ofAPiece = (time.coreSeconds - time.buildSeconds) / 600;
  EXPECT_GT(ofAPiece, 0.0018);
  EXPECT_LT(ofAPiece, 0.004);
  EXPECT_GE(time.buildSeconds, 0.0039);
  EXPECT_LT(time.buildSeconds, 0.008) << "the list is built once";
  EXPECT_GE(time.longestPiece, 0.0078) << "a piece may have to build all of it";
}

TEST(Estimate, TheLargestShardOfAPlan) {
  EXPECT_DOUBLE_EQ(largestShare(FakePlan(4, {}), 1), 1);
  EXPECT_DOUBLE_EQ(largestShare(FakePlan(4, {}), 3), 0.5);
}

// Made-up samples of a plan with two kinds of 1,000 pieces each, all of cost 1.
class Extrapolation : public testing::Test {
 protected:
  static Draw drawOf(int kind) { return {{.kind = kind}, 1000}; }

  void add(int kind, int count, double seconds) {
    for (int i = 0; i < count; ++i) sample.timings.push_back({drawOf(kind), seconds, 3 * seconds});
  }

  [[nodiscard]] PlanTime result() const { return extrapolate(sample); }

  Sample sample{.draws = {drawOf(0), drawOf(1)}, .largestCosts = {{0, 50}, {1, 1}}};
};

TEST_F(Extrapolation, WeighsEachKindByItsCostAndNotByItsSamples) {
  add(0, 2, 1);
  add(1, 30, 10);
  sample.timings.push_back({drawOf(1), 99, 297, true});  // a cold start
  EXPECT_DOUBLE_EQ(result().coreSeconds, 11'000);
  EXPECT_DOUBLE_EQ(result().factor.value(), 1.15);
  EXPECT_DOUBLE_EQ(result().slowdown, 3);
  sample.timings.pop_back();
  EXPECT_DOUBLE_EQ(result().longestPiece, 50);
}

TEST_F(Extrapolation, GivesNoIntervalThatTheSampleCannotBear) {
  add(0, 11, 1);
  EXPECT_DOUBLE_EQ(result().covered, 0.5);
  EXPECT_FALSE(result().factor) << "a kind has no sample";
  add(1, 1, 1);
  EXPECT_TRUE(result().factor);
  sample.timings[0].cpuSeconds = 1000;
  EXPECT_FALSE(result().factor) << "one piece outweighs the rest";
  sample.timings.erase(sample.timings.begin());
  EXPECT_FALSE(result().factor) << "too few";
}

TEST_F(Extrapolation, TheIntervalHoldsTheTruthNineteenTimesInTwenty) {
  std::mt19937 random(1);
  int held = 0;
  for (int trial = 0; trial < 400; ++trial) {
    sample.timings.clear();
    for (int i = 0; i < 40; ++i) add(i % 2, 1, (1 + i % 2) * (static_cast<double>(random() % 201) / 100));
    const double factor = result().factor.value();
    held += result().coreSeconds / factor < 3000 && 3000 < result().coreSeconds * factor ? 1 : 0;
  }
  EXPECT_GE(held, 380);
}

// A sample jumps about, and so builds values again that a run would still have.
TEST_F(Extrapolation, CountsEachSharedValueOnce) {
  add(0, 15, 1);
  add(1, 15, 1);
  for (std::size_t i = 0; i < sample.timings.size(); ++i) sample.timings[i].builds[i % 4] = 2;
  EXPECT_DOUBLE_EQ(result().buildSeconds, 4 * 2);
  EXPECT_DOUBLE_EQ(result().coreSeconds, 2000 + 4 * 2);
}

}  // namespace
}  // namespace nqueens::test
