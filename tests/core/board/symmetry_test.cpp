#include "core/board/symmetry.h"

#include <gtest/gtest.h>

#include "core/backtrack/split/split.h"
#include "core/board/burnside.h"
#include "core/board/published.h"
#include "tests/support/known.h"
#include "tests/support/plain.h"
#include "tests/support/serial.h"

namespace nqueens::test {
namespace {

TEST(Symmetry, BothPlansGiveThePublishedSymmetricCounts) {
  for (int n = 0; n <= 18; ++n) {
    for (const char* plan : {"symmetric-v1", "fewest-v1"}) {
      const auto count = [&](Turn turn) { return sumOf(*Job(Puzzle(Board{n}, turn), {.plan = plan}).plan); };
      EXPECT_EQ(count(Turn::kHalf), kUnderHalfTurn[n]) << n << " " << plan;
      EXPECT_EQ(count(Turn::kQuarter), kUnderQuarterTurn[n]) << n << " " << plan;
    }
    EXPECT_EQ(classesOf(Problem(n), kSolutions[n], kUnderHalfTurn[n], kUnderQuarterTurn[n]).all(),
              kClasses[n])
        << n;
  }
}

// From these sizes on the plan splits at several queens.
TEST(Symmetry, TheSplitOfTheSymmetricSearchLosesNothingOnLargeBoards) {
  for (int n = 19; n <= 25; ++n)
    EXPECT_EQ(sumOf(*planSymmetric(n, Turn::kHalf)), publishedCount(n, Turn::kHalf)) << n;
  for (int n = 19; n <= 32; ++n)
    EXPECT_EQ(sumOf(*planSymmetric(n, Turn::kQuarter)), publishedCount(n, Turn::kQuarter)) << n;
  EXPECT_EQ(sumOf(*planSymmetric(33, Turn::kQuarter)),
            sumOf(*Job(Puzzle(Board{33}, Turn::kQuarter), {.method = "fewest"}).plan));
}

TEST(Symmetry, EveryPublishedCountPassesTheChecksAndItsNeighboursDoNot) {
  for (int n = 0; n <= 29; ++n) {
    const Count count = publishedCount(n).value();
    const auto classes = [&](Count all) {
      return classesOf(Problem(n), all, publishedCount(n, Turn::kHalf), publishedCount(n, Turn::kQuarter));
    };
    EXPECT_NO_THROW(classes(count)) << n;
    for (const Turn turn : {Turn::kNone, Turn::kHalf, Turn::kQuarter})
      EXPECT_NO_THROW(requireDivisible(Puzzle(Board{n}, turn), publishedCount(n, turn).value())) << n;
    for (int more = 1; more < 8 && n >= 6; ++more) {
      EXPECT_THROW(classes(count + more), ImpossibleCount);
      if (more == 4) continue;
      EXPECT_THROW(requireDivisible(Problem(n), count + more), ImpossibleCount);
    }
  }
  EXPECT_THROW(classesOf(Problem(12), 0, 80, 8), ImpossibleCount);
}

TEST(Symmetry, EachClassHasOneFirstSolution) {
  for (int n = 0; n <= 10; ++n) {
    std::uint64_t firsts = 0;
    for (const Arrangement& solution : plainSolutions(Problem(n))) {
      firsts += isFirstOfClass(std::vector<std::uint8_t>(solution.begin(), solution.end())) ? 1 : 0;
    }
    EXPECT_EQ(firsts, kClasses[n]) << n;
  }
}

TEST(Symmetry, TransposingSwapsRowsAndColumns) {
  EXPECT_EQ(transposed(Problem(5).block({1, 3}).place({4, 0})), Problem(5).block({3, 1}).place({0, 4}));
}

}  // namespace
}  // namespace nqueens::test
