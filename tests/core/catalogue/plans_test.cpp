#include "core/catalogue/plans.h"

#include <gtest/gtest.h>

#include "nqueens/error.h"
#include "tests/support/known.h"
#include "tests/support/serial.h"

namespace nqueens::test {
namespace {

std::string chosen(const Problem& problem, const Wishes& wishes) {
  const Job job(problem, wishes);
  return job.plan->name() + " " + std::string(job.method->name);
}

TEST(Plans, EachCountsRightByItsNameWithEachOfItsMethods) {
  for (const PlanKind& kind : planKinds()) {
    std::string name(kind.name);
    if (name.back() == 'D') name.back() = '3';
    for (const std::string_view method : kind.methods) {
      const Job job(Problem(9), {.method = std::string(method), .plan = name});
      EXPECT_EQ(job.plan->name(), name);
      EXPECT_EQ(sumOf(*job.plan), kSolutions[9]) << name << " " << method;
    }
  }
}

TEST(Plans, ANameChoosesTheMethod) {
  EXPECT_EQ(chosen(Problem(8), {.plan = "Colour-V1"}), "colour-v1 colour");
  EXPECT_EQ(chosen(Problem(20), {.plan = "border-v1"}), "border-v1 batch");
  EXPECT_EQ(chosen(Problem(20), {.plan = "rows-v1-depth2", .splitDepth = 2}), "rows-v1-depth2 batch");
  EXPECT_EQ(chosen(Problem(40).place({0, 0}), {.plan = "rows-v1-depth2"}), "rows-v1-depth2 bitboard");
  EXPECT_EQ(chosen(Problem(8), {.plan = "fewest-v1"}), "fewest-v1 fewest");
}

TEST(Plans, AMethodChoosesThePlan) {
  EXPECT_EQ(chosen(Problem(1), {}), "rows-v1-depth1 batch");
  EXPECT_EQ(chosen(Problem(12), {}), "border-v1 batch");
  EXPECT_EQ(chosen(Problem(12), {.splitDepth = 2}), "rows-v1-depth2 batch");
  EXPECT_EQ(chosen(Problem(12), {.method = "scan"}), "rows-v1-depth3 scan");
  EXPECT_EQ(chosen(Problem(12).block({0, 0}), {}), "rows-v1-depth3 batch");
}

TEST(Plans, RefuseWhatDoesNotGoTogether) {
  for (const Wishes& wishes :
       {Wishes{.plan = "colour-v9"}, Wishes{.plan = "rows-v1-depthD"}, Wishes{.plan = "rows-v1-depth9"},
        Wishes{.plan = "rows-v1-depth2", .splitDepth = 3}, Wishes{.plan = "border-v1", .splitDepth = 3},
        Wishes{.method = "scan", .plan = "border-v1"}, Wishes{.method = "batch", .plan = "colour-v1"}}) {
    EXPECT_THROW(Job(Problem(8), wishes), InvalidInput) << wishes.plan;
  }
  EXPECT_THROW(Job(Problem(1), {.plan = "border-v1"}), InvalidInput);
  EXPECT_THROW(Job(Problem(31), {.plan = "colour-v1"}), InvalidInput);
  EXPECT_THROW(Job(Problem(8).block({0, 0}), {.plan = "border-v1"}), InvalidInput);
}

}  // namespace
}  // namespace nqueens::test
