#include "core/board/symmetry.h"

#include <gtest/gtest.h>

#include "core/backtrack/symmetric.h"
#include "core/board/burnside.h"
#include "tests/support/known.h"
#include "tests/support/plain.h"
#include "tests/support/serial.h"

namespace nqueens::test {
namespace {

TEST(Symmetry, TheSymmetricSearchesGiveThePublishedCounts) {
  for (int n = 0; n <= 17; ++n) {
    EXPECT_EQ(sumOf(*planSymmetric(Problem(n), kHalfTurn)), kUnderHalfTurn[n]) << n;
    EXPECT_EQ(sumOf(*planSymmetric(Problem(n), kQuarterTurn)), kUnderQuarterTurn[n]) << n;
    EXPECT_EQ(classesByBurnside(n, kSolutions[n], kUnderHalfTurn[n], kUnderQuarterTurn[n]), kClasses[n]) << n;
  }
}

TEST(Symmetry, BurnsideCatchesMostWrongCounts) {
  EXPECT_THROW(classesByBurnside(8, 93, 4, 0), std::runtime_error);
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
