#include <cmath>

#include <gtest/gtest.h>

#include "core/find/check.h"
#include "core/find/formula.h"
#include "core/find/hopeless.h"
#include "core/find/hunt.h"
#include "tests/support/boards.h"
#include "tests/support/serial.h"
#include "tests/support/sweep.h"

namespace nqueens::test {
namespace {

using namespace finding;

bool plainlySolves(const Arrangement& columns) {
  std::vector<Square> queens;
  for (const int column : columns) {
    const Square queen{static_cast<int>(queens.size()), column};
    if (column < 0 || column >= std::ssize(columns) || !mayStand({}, queens, queen)) return false;
    queens.push_back(queen);
  }
  return true;
}

TEST(Formula, SolvesEverySizeButTwoAndThree) {
  for (int n = 0; n <= 100; ++n) {
    ASSERT_EQ(byFormula(n).has_value(), n != 2 && n != 3);
    EXPECT_TRUE(n == 2 || n == 3 ||
                (byFormula(n).value().size() == n && plainlySolves(arrangementOf(byFormula(n).value()))))
        << n;
  }
  for (int n = Board::kMaxEmptySize - 6; n <= Board::kMaxEmptySize; ++n)
    EXPECT_TRUE(solves(byFormula(n).value(), {n}));
}

// Runs that are nearly right fail in one way at a time.
TEST(Check, AgreesWithAPlainOneOnRunsAndLists) {
  std::mt19937 random(1);
  int right = 0;
  for (int round = 0; round < sampled(20'000); ++round) {
    const int n = 4 + static_cast<int>(random() % 14);
    std::vector<Columns::Run> runs = byFormula(n).value().runs();
    if (round % 2 == 0) runs = {{n / 2, 1, 2}, {n - n / 2, 0, 2}};
    if (round % 3 == 0) std::swap(runs[random() % runs.size()], runs[0]);
    if (round % 5 == 0) runs[random() % runs.size()].first += static_cast<int>(random() % 5) - 2;
    if (round % 7 == 0) runs[random() % runs.size()].step = static_cast<int>(random() % 7) - 3;
    const Columns columns = Columns::fromRuns(runs);
    const bool expected = plainlySolves(arrangementOf(columns));
    ASSERT_EQ(solves(columns, {n}), expected);
    ASSERT_EQ(solves(Columns(arrangementOf(columns)), {n}), expected);
    right += expected ? 1 : 0;
  }
  EXPECT_TRUE(right > sampled(2000) && right < sampled(18'000)) << right;
}

TEST(Check, HoldsASolutionToItsBoard) {
  const Columns columns({1, 3, 0, 2});
  EXPECT_TRUE(solves(columns, {4, {{0, 1}}, {{0, 0}}, {{true, 0}, {false, 3}}}));
  for (const Board& board :
       {Board{5}, {4, {{0, 2}}}, {4, {}, {{3, 2}}}, {4, {}, {}, {{true, 5}}}, {4, {}, {}, {{false, 2}}}}) {
    EXPECT_FALSE(solves(columns, board));
  }
}

Position positionOf(const Rest& rest) {
  const auto isOpen = [&](Square square) {
    return rest.isOpen({rest.rows()[square.row], rest.columns()[square.column]});
  };
  return Position::of(rest.rows(), rest.columns(), isOpen).value();
}

Columns columnsOf(const Board& board, const Rest& rest, const Position& position,
                  const std::vector<Spot>& queens) {
  Arrangement columns(board.size);
  for (const Square queen : board.queens) columns[queen.row] = queen.column;
  for (const Spot& queen : queens)
    columns[rest.rows()[position.squareOf(queen).row]] = rest.columns()[position.squareOf(queen).column];
  return Columns(columns);
}

// Calls test(board, rest, whether it has a solution) for boards that are not stuck from the start.
template <class Test>
void forRandomBoards(int all, Test test) {
  const int count = sampled(all);
  std::mt19937 random(2);
  int solvable = 0;
  for (int tried = 0; tried < count;) {
    const int n = 2 + static_cast<int>(random() % 10);
    const Board board = random() % 2 == 0 ? mixedBoard(n, random) : withDiagonals(n, n - 2, random);
    if (findConflict(board) || positionOf(Rest(board)).isStuck()) continue;
    const bool hasSolution = !plainSolutions(board).empty();
    test(board, Rest(board), hasSolution);
    ++tried;
    solvable += hasSolution ? 1 : 0;
  }
  EXPECT_TRUE(solvable > count / 5 && solvable < count * 4 / 5) << solvable;
}

TEST(Bound, NeverDisprovesABoardThatHasASolution) {
  std::mt19937 random(3);
  int disproved = 0;
  forRandomBoards(600, [&](const Board&, const Rest& rest, bool hasSolution) {
    const Position position = positionOf(rest);
    Chances chances;
    const bool isPossible = fitClosely(chances, position, {});
    EXPECT_TRUE(isPossible || !hasSolution);
    disproved += isPossible ? 0 : 1;
    std::vector<double> weights = chances.weights();
    for (double& weight : weights) weight = std::ldexp(weight, static_cast<int>(random() % 7) - 3);
    EXPECT_FALSE(hasSolution && isDisproved(position, weights));
  });
  EXPECT_GT(disproved, sampled(60));
}

// No search would end on these: 20 columns are open only in 19 rows, or the central diagonals are gone.
TEST(Bound, SeesWhatOnlyCountingShows) {
  Board crowded{40};
  for (int i = 0; i < 21 * 20; ++i) crowded.blocked.push_back({i / 20, 2 * (i % 20)});
  Board hollow{40};
  for (int index = 32; index <= 46; ++index)
    hollow.diagonals.insert(hollow.diagonals.end(), {{true, index}, {false, index}});
  for (const Board& board : {crowded, hollow}) {
    EXPECT_TRUE(isHopeless(Puzzle(board), toProblem(board), 1, findKernels("auto"), {}));
    EXPECT_EQ(sumOf(*Job(Puzzle(board)).plan), 0U);
  }
}

TEST(Finisher, AgreesWithThePlainSearchOnEveryInstructionSet) {
  const auto test = [](const Board& board, const Rest& rest, bool hasSolution) {
    std::optional<std::uint64_t> firstNodes;
    for (const Kernels* kernels : allKernels()) {
      Position position = positionOf(rest);
      const auto [outcome, nodes] = Finisher(*kernels).finish(position, UINT64_MAX);
      ASSERT_EQ(outcome, hasSolution ? Outcome::kFound : Outcome::kNone) << kernels->isa;
      EXPECT_TRUE(!hasSolution || solves(columnsOf(board, rest, position, position.queens()), board));
      EXPECT_EQ(nodes, firstNodes.value_or(nodes));
      firstNodes = nodes;
    }
  };
  forRandomBoards(300, test);

  // Each width of the kernels: one solution is hidden among three random squares a row, or is taken away.
  std::mt19937 random(4);
  for (const int n : {16, 17, 24, 25, 31, 32, 33, 64}) {
    const Arrangement hidden = randomSolution(n, random);
    Board board{n};
    for (int i = 0; i < n * n; ++i) {
      if (hidden[i / n] != i % n && random() % n >= 3) board.blocked.push_back({i / n, i % n});
    }
    test(board, Rest(board), true);
    for (int row = 0; row < n; row += 5) {
      board.blocked.push_back({row, hidden[row]});
      SearchTools tools{findKernels("portable")};
      if (!positionOf(Rest(board)).isStuck())
        test(board, Rest(board), searchFewest(toProblem(board), tools, nullptr, {}).solutions > 0);
    }
  }
}

TEST(Finisher, GivesUpAndNeverSaysNoneAtItsLimit) {
  for (const int n : {20, 40}) {
    Position position = positionOf(Rest({n}));
    EXPECT_EQ(Finisher(findKernels("auto")).finish(position, 5).outcome, Outcome::kGaveUp);
  }
}

// The Finisher would do these at once, so here it gets only the full boards.
TEST(GuidedSearch, IsCompleteInEitherOrder) {
  bool isDepthFirst = false;
  forRandomBoards(400, [&](const Board& board, const Rest& rest, bool hasSolution) {
    const Root root{positionOf(rest), {}, isDepthFirst ? std::optional(7) : std::nullopt};
    GuidedSearch search(root, findKernels("auto"));
    Stretch stretch{.branches = {{}}, .isDepthFirst = isDepthFirst = !isDepthFirst};
    while (!stretch.solution && !stretch.branches.empty()) {
      std::ranges::sort(stretch.branches, std::less());
      search.run(stretch, {});
    }
    ASSERT_EQ(stretch.solution.has_value(), hasSolution);
    if (hasSolution) {
      EXPECT_TRUE(solves(columnsOf(board, rest, root.position, stretch.solution.value()), board));
    } else {
      EXPECT_NEAR(stretch.closedShare, 1, 1e-9);
    }
  });
}

TEST(Hunt, LosesNoBranchWhereTheyOverflowOnLargeBoards) {
  std::mt19937 random(5);
  int proofs = 0;
  for (int i = 0; i < 12; ++i) {
    const Rest rest(withDiagonals(20, 19, random));
    Hunt hunt(rest, {}, findKernels("auto"), 2);
    Hunt::Tools tools;
    bool isFound = false;
    for (std::vector<Hunt::Task> round; !isFound && !(round = hunt.nextRound({})).empty();) {
      for (Hunt::Task& task : round) {
        hunt.run(task, tools, {});
        isFound |= task.answer.outcome == Outcome::kFound;
        hunt.takeBack(task);
      }
    }
    if (isFound || hunt.progress() == 0) continue;
    EXPECT_NEAR(hunt.progress(), 1, 1e-9);
    ++proofs;
  }
  EXPECT_GT(proofs, 2);
}

TEST(LocalSearch, IsNeverWrong) {
  int found = 0;
  forRandomBoards(400, [&](const Board& board, const Rest& rest, bool hasSolution) {
    const Answer answer = searchLocally(rest, Random(found), 5000, {});
    EXPECT_NE(answer.outcome, Outcome::kNone);
    if (answer.outcome != Outcome::kFound) return;
    ++found;
    Arrangement columns(board.size);
    for (const Square queen : board.queens) columns[queen.row] = queen.column;
    for (std::size_t i = 0; i < rest.rows().size(); ++i) columns[rest.rows()[i]] = answer.columns[i];
    EXPECT_TRUE(hasSolution && solves(Columns(columns), board));
  });
  EXPECT_GT(found, sampled(60));
}

}  // namespace
}  // namespace nqueens::test
