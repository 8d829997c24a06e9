// The plan colour-board-v1, against backtracking.

#include <gtest/gtest.h>

#include "core/colour/join/colour_joiner.h"
#include "core/colour/plans/v1.h"
#include "core/colour/terms/row_sets/board_row_sets.h"
#include "tests/support/boards.h"
#include "tests/support/serial.h"
#include "tests/support/sweep.h"

namespace nqueens::test {
namespace {

std::uint64_t byBatch(const Problem& problem) {
  SearchTools tools{findKernels("auto")};
  return searchBatch(problem, tools, nullptr, {}).solutions;
}

// Returns whether the board has a solution.
bool expectBatchsCount(const Problem& problem, const std::vector<const Kernels*>& sets) {
  const std::uint64_t expected = byBatch(problem);
  const auto plan = colour::boardPlan(problem);
  for (const Kernels* kernels : sets)
    EXPECT_EQ(sumOf(*plan, *kernels), expected) << kernels->isa << ", n = " << problem.size();
  return expected > 0;
}

// The plan uses some of a board's symmetries, so each of their ten groups gets boards.
TEST(ColourBoardPlan, CountsBoardsOfEverySymmetry) {
  std::mt19937 random(1);
  int solvable = 0;
  for (int round = 0; round < sampled(2000); ++round) {
    const Symmetries group = kGroups[round % 10];
    Board board{5 + static_cast<int>(random() % 7)};
    for (auto left = random() % (round % 3 == 0 ? 4 * board.size / group.count() : 4); left > 0; --left)
      std::ranges::copy(imagesOf(anySquare(board.size, random), group, board.size),
                        std::back_inserter(board.blocked));
    for (auto left = random() % 8; left > 0 && board.queens.empty(); --left) {
      const std::vector<Square> queens = imagesOf(anySquare(board.size, random), group, board.size);
      if (!findConflict({board.size, queens})) board.queens = queens;
    }
    solvable += expectBatchsCount(toProblem(board), {&findKernels("auto")}) ? 1 : 0;
  }
  EXPECT_GT(solvable, sampled(500));
}

TEST(ColourBoardPlan, CountsAQueenOnEachSquare) {
  for (const int n : {9, 10}) {
    for (int i = 0; i < n * n; i += kSweepStep)
      expectBatchsCount(Problem(n).place({i / n, i % n}), {&findKernels("auto")});
  }
}

TEST(ColourBoardPlan, CountsMixedBoardsOnEveryInstructionSet) {
  std::mt19937 random(2);
  int solvable = 0;
  for (int round = 0; round < sampled(40); ++round)
    solvable += expectBatchsCount(toProblem(mixedBoard(8 + round % 5, random)), allKernels()) ? 1 : 0;
  EXPECT_GT(solvable, sampled(10));
}

// Their known queens make a colour crowded, so that the spread cut works with them, and fill all bits of a
// line.
TEST(ColourBoardPlan, CountsWideBoardsOnEveryInstructionSet) {
  std::mt19937 random(3);
  for (int n = colour::kMaxSize; n >= 17; n -= kSweepStep)
    EXPECT_TRUE(expectBatchsCount(nearlyFilledBoard(n, 11, random), allKernels()));
}

// Each row keeps the squares of one colour. So there is one row set, whose lists are also joined in volumes.
TEST(ColourBoardPlan, CountsSingleRowSetsOfAnySizeOnLargeBoards) {
  std::mt19937 random(4);
  for (int n = 18; n <= colour::kMaxSize; ++n) {
    const Arrangement solution = randomSolution(n, random);
    Problem problem(n);
    for (int i = 0; i < n * n; ++i) {
      const Square square{i / n, i % n};
      if ((square.column + solution[square.row]) % 2 != 0) problem.block(square);
      if (square.column == solution[square.row] && square.row % 8 < (n - 15) / 4) problem.place(square);
    }
    EXPECT_TRUE(expectBatchsCount(problem, allKernels()));
    const colour::BoardRowSets rowSets(problem);
    const colour::ListSizes sizes(n);
    MapStore store;
    ASSERT_EQ(rowSets.choices(), 0);
    EXPECT_EQ(colour::rowSetSolver(rowSets, sizes, findKernels("auto"), store, 200)({0}, {}).solutions,
              byBatch(problem));
  }
}

TEST(ColourBoardPlan, CountsOpenBoardsOnLargeBoards) {
  std::mt19937 random(5);
  for (int n = 14; n <= 16; ++n) {
    expectBatchsCount(Problem(n).place(anySquare(n, random)), allKernels());
    expectBatchsCount(toProblem({n, {}, {}, {{true, n - 1}, {false, n - 1}}}), {&findKernels("auto")});
    expectBatchsCount(randomBoard(n, 15, false, random), {&findKernels("auto")});
  }
}

}  // namespace
}  // namespace nqueens::test
