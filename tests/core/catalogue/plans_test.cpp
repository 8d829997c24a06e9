#include "core/catalogue/plans.h"

#include <gtest/gtest.h>

#include "nqueens/error.h"
#include "tests/support/known.h"
#include "tests/support/serial.h"

namespace nqueens::test {
namespace {

std::string chosen(const Problem& problem, const JobChoices& choices) {
  const Job job(problem, choices);
  return job.plan->name() + " " + std::string(job.method->name);
}

TEST(Plans, EachCountsRightByItsNameWithEachOfItsMethods) {
  for (const PlanKind& kind : planKinds()) {
    std::string name(kind.name);
    if (name.back() == 'D') name.back() = '3';
    for (const std::string_view method : kind.methods) {
      const Turn turn = kind.reach.has(Problem(9)) ? Turn::kNone : Turn::kHalf;
      const Job job(Puzzle(Board{9}, turn), {.method = std::string(method), .plan = name});
      EXPECT_EQ(job.plan->name(), name);
      EXPECT_EQ(sumOf(*job.plan), (turn == Turn::kNone ? kSolutions : kUnderHalfTurn)[9])
          << name << " " << method;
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
  EXPECT_EQ(chosen(Problem(12), {}), "colour-v3 colour");
  EXPECT_EQ(chosen(Problem(12), {.method = "batch"}), "border-v1 batch");
  EXPECT_EQ(chosen(Problem(12), {.splitDepth = 2}), "rows-v1-depth2 batch");
  EXPECT_EQ(chosen(Problem(12), {.method = "scan"}), "rows-v1-depth3 scan");
  EXPECT_EQ(chosen(Problem(12).block({0, 0}), {}), "rows-v1-depth3 batch");
}

TEST(Plans, RefuseWhatDoesNotGoTogether) {
  for (const JobChoices& choices :
       {JobChoices{.plan = "colour-v9"}, JobChoices{.plan = "rows-v1-depthD"},
        JobChoices{.plan = "rows-v1-depth9"}, JobChoices{.plan = "rows-v1-depth2", .splitDepth = 3},
        JobChoices{.plan = "border-v1", .splitDepth = 3}, JobChoices{.method = "scan", .plan = "border-v1"},
        JobChoices{.method = "batch", .plan = "colour-v1"}}) {
    EXPECT_THROW(Job(Problem(8), choices), InvalidInput) << choices.plan;
  }
  EXPECT_THROW(Job(Problem(1), {.plan = "border-v1"}), InvalidInput);
  EXPECT_THROW(Job(Problem(31), {.plan = "colour-v1"}), InvalidInput);
  EXPECT_THROW(Job(Problem(8).block({0, 0}), {.plan = "border-v1"}), InvalidInput);
}

TEST(Plans, NoneCountsAllSolutionsInPlaceOfTheSymmetricOnes) {
  const auto counts = [](const Board& board, const JobChoices& choices) {
    try {
      return sumOf(*Job(Puzzle(board, Turn::kHalf), choices).plan) == kUnderHalfTurn[9];
    } catch (const InvalidInput&) {
      return true;
    }
  };
  for (const Board& board : {Board{9}, Board{9, {{4, 4}}}}) {  // each such solution has the centre
    for (const Method& method : methods())
      EXPECT_TRUE(counts(board, {.method = std::string(method.name)})) << method.name;
    for (const PlanKind& kind : planKinds())
      EXPECT_TRUE(counts(board, {.plan = std::string(kind.name)})) << kind.name;
    EXPECT_TRUE(counts(board, {.plan = "rows-v1-depth2"}));
    EXPECT_TRUE(counts(board, {.splitDepth = 2}));
  }
}

}  // namespace
}  // namespace nqueens::test
