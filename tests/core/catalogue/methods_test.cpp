#include <gtest/gtest.h>

#include "nqueens/error.h"
#include "tests/support/known.h"
#include "tests/support/plain.h"
#include "tests/support/serial.h"
#include "tests/support/sweep.h"

namespace nqueens::test {
namespace {

// Every method that takes the problem must count and list what the plain search finds.
void expectAllAgree(const Problem& problem) {
  const std::vector<Arrangement> expected = plainSolutions(problem);
  for (const Method& method : methods()) {
    if (problem.size() > (method.lists ? method.maxSize : 11))
      continue;  // colour is slow on larger sparse boards
    const auto plan = makePlan(method, problem, std::nullopt);
    for (const Kernels* kernels : kernelsFor(method)) {
      SCOPED_TRACE(testing::Message() << method.name << " on " << kernels->isa << ", n = " << problem.size());
      EXPECT_EQ(sumOf(*plan, *kernels), expected.size());
      if (!method.lists) continue;
      Solutions found(problem.size(), expected.size());
      SearchTools tools{*kernels};
      EXPECT_EQ(method.search(problem, tools, &found, {}).solutions, expected.size());
      found.sort();
      EXPECT_EQ(toColumns(found), expected);
    }
  }
}

TEST(Methods, GiveThePublishedCountsOnEveryInstructionSet) {
  for (const Method& method : methods()) {
    for (const Kernels* kernels : kernelsFor(method)) {
      for (int n = 0; n <= (method.usesKernels ? 12 : 10); ++n) {
        EXPECT_EQ(sumOf(*makePlan(method, Problem(n), std::nullopt), *kernels), kSolutions[n])
            << method.name << " on " << kernels->isa << ", n = " << n;
      }
    }
  }
}

TEST(Methods, AgreeOnEmptyBoards) {
  for (int n = 0; n <= 11; n += n < 8 ? 1 : 3) expectAllAgree(Problem(n));
}

TEST(Methods, AgreeOnRandomBoards) {
  std::mt19937 random(1);
  for (int i = 0; i < sampled(120); ++i) {
    expectAllAgree(randomBoard(1 + i % 11, 5 + random() % 40, i % 3 == 0, random));
  }
  for (int n = 14; n <= 19; n += kSweepStep) expectAllAgree(randomBoard(n, 65, false, random));
}

TEST(Methods, AgreeOnNearlyFilledBoardsOfFullWidth) {
  std::mt19937 random(2);
  for (const int n : {31, 32, 33, 63, 64}) {
    for (const int missing : {0, 1, 2, 7, 13, kSweepStep == 1 ? 15 : 10}) {
      const Problem problem = nearlyFilledBoard(n, missing, random);
      ASSERT_FALSE(plainSolutions(problem).empty());
      expectAllAgree(problem);
    }
  }
}

// Two squares a row leave no queen known, so the batch kernel goes through all 32 depths.
TEST(Methods, AgreeWhereNoRowOfThirtyTwoIsDecided) {
  std::mt19937 random(3);
  const Arrangement a = randomSolution(32, random);
  Problem problem(32);
  for (int row = 0; row < 32; ++row) {
    for (int column = 0; column < 32; ++column) {
      if (column != a[row] && column != 31 - a[row]) problem.block({row, column});
    }
  }
  ASSERT_GE(plainSolutions(problem).size(), 2U);
  expectAllAgree(problem);
}

TEST(Methods, StopOnRequest) {
  std::stop_source source;
  source.request_stop();
  for (const Method& method : methods()) {
    const auto plan = makePlan(method, Problem(24), method.goesByRows ? std::optional(1) : std::nullopt);
    MapStore store;
    EXPECT_THROW(plan->solver(findKernels("auto"), store)(plan->pieces(5).at(0), source.get_token()), Stopped)
        << method.name;
  }
}

TEST(Methods, AreChosenByTheProblem) {
  const auto chosen = [](const Problem& problem, Purpose purpose, std::optional<int> depth = {}) {
    return chooseMethod("auto", problem, purpose, depth).name;
  };
  std::mt19937 random(4);
  EXPECT_EQ(chosen(Problem(8), Purpose::kCount), "batch");
  EXPECT_EQ(chosen(Problem(12), Purpose::kCount), "colour");
  EXPECT_EQ(chosen(Problem(15).place({8, 8}), Purpose::kCount), "colour");
  EXPECT_EQ(chosen(Problem(31), Purpose::kCount), "batch");
  EXPECT_EQ(chosen(Problem(20), Purpose::kList), "batch");
  EXPECT_EQ(chosen(Problem(20), Purpose::kCount, 3), "batch");
  EXPECT_EQ(chosen(Problem(12).place({8, 8}), Purpose::kCount), "batch");
  EXPECT_EQ(chosen(Problem(18).place({8, 8}), Purpose::kCount), "colour");
  EXPECT_EQ(chosen(Problem(31).place({8, 8}), Purpose::kCount), "batch");
  EXPECT_EQ(chosen(Problem(18).place({8, 8}), Purpose::kList), "batch");
  EXPECT_EQ(chooseMethod("auto", Problem(18).place({8, 8}), Purpose::kCount, {}, true).name, "batch");
  EXPECT_EQ(chosen(randomBoard(28, 75, false, random), Purpose::kCount), "fewest");
  EXPECT_EQ(chosen(Problem(40).place({0, 0}), Purpose::kList), "fewest");
  Problem tight(24);  // its last rows have three squares each
  for (int i = 0; i < 8 * 24; ++i) {
    if ((i % 24 + 24 - i / 24 * 5 % 24) % 24 >= 3) tight.block({16 + i / 24, i % 24});
  }
  EXPECT_EQ(chosen(tight, Purpose::kCount), "fewest");
  EXPECT_EQ(chooseMethod("Color", Problem(8), Purpose::kCount).name, "colour");
}

TEST(Methods, RefuseWhatTheyCannotDo) {
  EXPECT_THROW(chooseMethod("colour", Problem(31), Purpose::kCount), InvalidInput);
  EXPECT_THROW(chooseMethod("colour", Problem(8), Purpose::kList), InvalidInput);
  EXPECT_THROW(chooseMethod("fewest", Problem(8), Purpose::kCount, 2), InvalidInput);
  EXPECT_THROW(chooseMethod("batch", Problem(33).block({0, 0}), Purpose::kCount), InvalidInput);
  EXPECT_THROW(chooseMethod("auto", Problem(33), Purpose::kCount), InvalidInput);
}

}  // namespace
}  // namespace nqueens::test
