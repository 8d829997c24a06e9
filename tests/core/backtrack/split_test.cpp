#include <gtest/gtest.h>

#include "core/backtrack/split/prefixes.h"
#include "nqueens/error.h"
#include "tests/support/known.h"
#include "tests/support/plain.h"
#include "tests/support/serial.h"

namespace nqueens::test {
namespace {

TEST(Split, EveryDepthGivesTheSameCount) {
  for (const Method& method : methods()) {
    for (int n = 0; n <= 9 && method.goesByRows; ++n) {
      for (int depth = 0; depth <= n; ++depth) {
        EXPECT_EQ(sumOf(*makePlan(method, Problem(n), depth)), kSolutions[n])
            << method.name << " " << n << " " << depth;
      }
    }
  }
}

TEST(Split, TheMirrorHalvesOnlyASymmetricCount) {
  EXPECT_EQ(splitRows(Problem(8), Purpose::kCount, 2).size(), 21U);
  EXPECT_EQ(splitRows(Problem(8), Purpose::kList, 2).size(), 42U);
  EXPECT_EQ(splitRows(Problem(8).block({7, 0}), Purpose::kCount, 2).size(), 42U);
}

TEST(Split, RefusesADepthThatWouldNotFit) {
  EXPECT_THROW(splitRows(Problem(32), Purpose::kCount, 32), InvalidInput);
}

TEST(Split, PrefixesComeInTheOrderOfTheirSolutions) {
  std::mt19937 random(5);
  for (const double target : {0.0, 1.0, 20.0, 1e9}) {
    const Problem problem = randomBoard(9, 10, false, random);
    std::vector<Arrangement> joined;
    const Puzzle puzzle(problem);
    for (Prefixes prefixes(puzzle, problem, target); const auto next = prefixes.next();) {
      for (const Arrangement& solution : plainSolutions(*next)) joined.push_back(solution);
    }
    EXPECT_EQ(joined, plainSolutions(problem));
  }
}

}  // namespace
}  // namespace nqueens::test
