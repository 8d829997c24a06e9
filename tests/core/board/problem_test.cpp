#include "nqueens/problem.h"

#include <gtest/gtest.h>

#include "core/base/text.h"
#include "core/board/published.h"
#include "nqueens/error.h"
#include "tests/support/known.h"

namespace nqueens::test {
namespace {

TEST(Problem, APlacedQueenClosesWhatItAttacks) {
  const Problem problem = Problem(4).place({1, 1});
  EXPECT_EQ(problem.open(0), 0b1000U);
  EXPECT_EQ(problem.open(1), 0b0010U);
  EXPECT_EQ(problem.open(2), 0b1000U);
  EXPECT_EQ(problem.open(3), 0b0101U);
  EXPECT_EQ(Problem(4).place({1, 1}).place({3, 3}).open(3), 0U);
}

TEST(Problem, RefusesWhatIsOffTheBoard) {
  EXPECT_THROW(Problem(-1), InvalidInput);
  EXPECT_THROW(Problem(65), InvalidInput);
  EXPECT_THROW(Problem(4).place({4, 0}), InvalidInput);
  EXPECT_THROW(Problem(4).block({0, -1}), InvalidInput);
  EXPECT_THROW(Problem::fromRows(std::vector<std::uint64_t>{0b01, 0b100}), InvalidInput);
  EXPECT_EQ(Problem::fromRows(std::vector<std::uint64_t>{0b01, 0b11}), Problem(2).block({0, 1}));
  EXPECT_EQ(Problem(64).open(63), ~std::uint64_t{0});
}

TEST(Count, IsPrintedAndReadPastSixtyFourBits) {
  EXPECT_EQ(toString(0), "0");
  EXPECT_EQ(toString(Count{1} << 64), "18446744073709551616");
  EXPECT_EQ(parseDecimal("340282366920938463463374607431768211455"), ~Count{0});
  EXPECT_FALSE(parseDecimal("340282366920938463463374607431768211456"));
  EXPECT_EQ(parseDecimal("010"), Count{10});
}

TEST(Published, HasTheKnownValuesAndNoMore) {
  for (int n = 0; n <= 18; ++n) {
    EXPECT_EQ(publishedCount(n), Count{kSolutions[n]});
    EXPECT_EQ(publishedCount(n, Turn::kHalf), Count{kUnderHalfTurn[n]});
    EXPECT_EQ(publishedCount(n, Turn::kQuarter), Count{kUnderQuarterTurn[n]});
  }
  EXPECT_EQ(toString(publishedCount(29).value()), "28898919943828158328");  // from pnqueens
  EXPECT_FALSE(publishedCount(30));
  EXPECT_FALSE(publishedCount(33, Turn::kHalf));
}

}  // namespace
}  // namespace nqueens::test
