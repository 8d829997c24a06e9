#include "parallel/run/list.h"

#include <gtest/gtest.h>

#include "core/backtrack/split/prefixes.h"
#include "tests/support/known.h"
#include "tests/support/plain.h"

namespace nqueens::test {
namespace {

// A large `textBytes` makes the pages small.
std::vector<Arrangement> listed(const Problem& problem, const Method& method, int threads,
                                std::size_t textBytes) {
  std::vector<Arrangement> all;
  const auto consume = [&](const Page& page) {
    for (const Arrangement& solution : toColumns(page.solutions)) all.push_back(solution);
    return true;
  };
  listInOrder({.puzzle = problem, .method = &method, .textBytes = textBytes, .consume = consume},
              resourcesFor({.threads = threads}), {});
  return all;
}

TEST(Listing, IsInOrderWithEveryMethodThreadCountAndPageSize) {
  std::mt19937 random(14);
  for (const Problem& problem :
       {Problem(0), Problem(1), Problem(3), Problem(10), randomBoard(11, 15, true, random),
        randomBoard(13, 45, false, random), nearlyFilledBoard(32, 14, random)}) {
    const std::vector<Arrangement> expected = plainSolutions(problem);
    for (const Method& method : methods()) {
      for (const int threads : {1, 3, 17}) {
        if (!method.lists) continue;
        EXPECT_EQ(listed(problem, method, threads, threads == 3 ? 1 << 20 : 0), expected) << method.name;
      }
    }
  }
}

// Four blocks of 7 x 7, laid out like four queens. The rough count does not know that such queens rarely
// clash, so it stops splitting after the first row, where a page of 256 is too small.
TEST(Listing, SplitsPagesThatOverflow) {
  constexpr int kBlock = 7;
  constexpr int kBlockColumns[] = {1, 3, 0, 2};
  Problem problem(28);
  for (int row = 0; row < 28; ++row) {
    for (int column = 0; column < 28; ++column) {
      if (column / kBlock != kBlockColumns[row / kBlock]) problem.block({row, column});
    }
  }
  const std::vector<Arrangement> expected = plainSolutions(problem);
  std::size_t largest = 0;
  const Puzzle puzzle(problem);
  for (Prefixes prefixes(puzzle, problem, 32); const auto next = prefixes.next();) {
    largest = std::max(largest, plainSolutions(*next).size());
  }
  ASSERT_GT(largest, 256U);
  EXPECT_EQ(listed(problem, chooseMethod("batch", problem, Purpose::kList), 2, 1 << 20), expected);
}

TEST(Listing, UniqueSolutionsAreAsManyAsBurnsideSays) {
  for (int n = 0; n <= 13; ++n) {
    std::uint64_t classes = 0;
    forEachUniqueSolution(n, [&](Solution) { return ++classes > 0; });
    EXPECT_EQ(classes, kClasses[n]);
  }
}

TEST(Listing, StopsAtTheFirstBoardOfAHugeList) {
  std::vector<Arrangement> seen;
  forEachSolution(Problem(24), [&](Solution columns) {
    seen.emplace_back(columns.begin(), columns.end());
    return false;
  });
  EXPECT_EQ(seen, (std::vector<Arrangement>{{0,  2,  4, 1,  3, 8, 10, 13, 17, 21, 18, 22,
                                             19, 23, 9, 20, 5, 7, 11, 15, 12, 6,  16, 14}}));
}

}  // namespace
}  // namespace nqueens::test
