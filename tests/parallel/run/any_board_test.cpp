// Counting and listing on wide boards, and up to a board's own symmetries.

#include <array>
#include <set>

#include <gtest/gtest.h>

#include "parallel/journal/journal_file.h"
#include "parallel/run/count.h"
#include "parallel/run/list.h"
#include "tests/support/boards.h"
#include "tests/support/folder.h"
#include "tests/support/sweep.h"

namespace nqueens::test {
namespace {

std::vector<Arrangement> listedOn(const Board& board, bool unique) {
  std::vector<Arrangement> all;
  const Puzzle puzzle(board);
  const auto consume = [&](const Page& page) {
    for (std::size_t i = 0; i < page.solutions.size(); ++i)
      all.push_back(arrangementOf(puzzle.onBoard(page.solutions[i], board.queens)));
    return true;
  };
  listInOrder({.puzzle = puzzle,
               .method = &chooseMethod("auto", puzzle, Purpose::kList),
               .unique = unique,
               .consume = consume},
              resourcesFor({.threads = 2}), {});
  return all;
}

Arrangement imageOf(const Arrangement& solution, Symmetry symmetry) {
  const auto n = static_cast<int>(solution.size());
  Arrangement other(n);
  for (int row = 0; row < n; ++row)
    other[image({row, solution[row]}, symmetry, n).row] = image({row, solution[row]}, symmetry, n).column;
  return other;
}

// `all` are the board's solutions. Returns how many of them the turn leaves unchanged.
std::size_t expectPlainSymmetric(const Board& board, std::vector<Arrangement> all, Turn turn) {
  std::erase_if(all,
                [&](const Arrangement& solution) { return imageOf(solution, symmetryOf(turn)) != solution; });
  const auto listed = [&](Which which) {
    std::vector<Arrangement> found;
    const auto keep = [&](std::span<const int> columns) {
      return found.emplace_back(columns.begin(), columns.end()), true;
    };
    forEachSymmetricSolution(board, turn, which, keep, {.threads = 2});
    return found;
  };
  const Result result = countSymmetric(board, turn, Which::kUnique, {.threads = 2});
  EXPECT_EQ(result.count, all.size());
  EXPECT_EQ(listed(Which::kAll), all);
  const Symmetries symmetries = Puzzle(board).symmetries();
  std::vector<Arrangement> firsts = all;
  for (Symmetry symmetry = 0; symmetry < 8; ++symmetry) {
    std::erase_if(
        firsts, [&](const Arrangement& one) { return symmetries[symmetry] && imageOf(one, symmetry) < one; });
  }
  EXPECT_EQ(result.unique, Count{firsts.size()});
  EXPECT_EQ(listed(Which::kUnique), firsts);
  return all.size();
}

// Returns the number of solutions that some symmetry leaves unchanged.
int expectPlainAnswers(const Board& board, Symmetries expected) {
  const Symmetries symmetries = Puzzle(board).symmetries();
  EXPECT_EQ(symmetries & expected, expected);
  const std::vector<Arrangement> all = plainSolutions(board);
  std::vector<Arrangement> firsts;
  std::array<Count, 9> bySize{};
  int unchanged = 0;
  for (const Arrangement& solution : all) {
    std::set<Arrangement> images;
    for (Symmetry symmetry = 0; symmetry < 8; ++symmetry) {
      if (symmetries[symmetry]) images.insert(imageOf(solution, symmetry));
    }
    EXPECT_TRUE(std::ranges::includes(all, images));
    if (solution == *images.begin()) firsts.push_back(solution), ++bySize[images.size()];
    unchanged += images.size() < symmetries.count() ? 1 : 0;
  }
  const Result result = countWith({.puzzle = Puzzle(board), .unique = true}, {.threads = 2});
  EXPECT_EQ(result.count, all.size());
  EXPECT_EQ(result.unique, Count{firsts.size()});
  const Classes classes = result.classes.value();
  EXPECT_EQ(
      (std::array<Count, 9>{0, classes.ofOne, classes.ofTwo, 0, classes.ofFour, 0, 0, 0, classes.ofEight}),
      bySize);
  for (const auto& [turn, found] :
       {std::pair(Turn::kHalf, classes.halfTurn), {Turn::kQuarter, classes.quarterTurn}}) {
    const Count plain = expectPlainSymmetric(board, all, turn);
    EXPECT_EQ(found, symmetries[symmetryOf(turn)] ? std::optional(plain) : std::nullopt);
  }
  EXPECT_EQ(listedOn(board, false), all);
  EXPECT_EQ(listedOn(board, true), firsts);
  return unchanged;
}

TEST(AnyBoard, ClassesAreThoseOfItsOwnSymmetries) {
  std::mt19937 random(1);
  int unchanged = 0;
  for (int round = 0; round < sampled(200); ++round) {
    const Symmetries group = kGroups[round % 10];
    Board board{1 + static_cast<int>(random() % 9)};
    for (auto left = 1 + random() % 2; left > 0; --left) {
      for (const Square square : imagesOf(anySquare(board.size, random), group, board.size))
        board.blocked.push_back(square);
    }
    if (board.size % 2 == 1 && round % 3 == 0) board.queens = {{board.size / 2, board.size / 2}};
    unchanged += expectPlainAnswers(board, group);
  }
  EXPECT_GT(unchanged, sampled(30));
}

TEST(AnyBoard, ASymmetricSolutionNeedsNoSymmetricBoard) {
  std::mt19937 random(5);
  const std::vector<Arrangement> ofEmpty = plainSolutions(Problem(kSweepStep > 1 ? 9 : 12));
  const auto n = static_cast<int>(ofEmpty[0].size());
  std::size_t found = 0;
  for (int round = 0; round < sampled(40); ++round) {
    Board board{n, {}, {anySquare(n, random)}};
    if (round % 2 == 0) board.queens = {anySquare(n, random)};
    std::vector<Arrangement> all = ofEmpty;
    std::erase_if(all, [&](const Arrangement& solution) {
      const auto has = [&](Square square) { return solution[square.row] == square.column; };
      return has(board.blocked[0]) || !std::ranges::all_of(board.queens, has);
    });
    for (const Turn turn : {Turn::kHalf, Turn::kQuarter}) found += expectPlainSymmetric(board, all, turn);
  }
  EXPECT_GT(found, 0U);
}

TEST(AnyBoard, WideOnesAgreeWithThePlainSearch) {
  std::mt19937 random(2);
  std::size_t most = 0;
  for (const int n : {65, 66, 100, 300}) {
    if (kSweepStep > 1 && n != 65) continue;
    const Arrangement solution = arrangementOf(find({n}, {1}).columns);
    for (const int missing : {0, 1, 2, 9, 13, 16, 18}) {
      Board board = withoutQueens(solution, missing, random);
      if (missing % 3 == 1) board.diagonals = withDiagonals(n, 1, random).diagonals;
      if (missing % 2 == 0) board.queens.push_back(board.queens[0]);
      expectPlainAnswers(board, 1);
      most = std::max(most, plainSolutions(board).size());
    }
  }
  EXPECT_GT(most, 10U);
  expectPlainAnswers({100, {{0, 0}, {5, 5}}}, 1);
}

// For a prime n and k * k = -1, the queens on (r, k r) around the centre are unchanged by a quarter turn.
TEST(AnyBoard, WideOnesHaveTheirSymmetriesToo) {
  constexpr int kSize = 73;
  constexpr int kStep = 27;
  std::mt19937 random(3);
  int unchanged = 0;
  for (const Symmetries group : {0x09, 0x69, 0x09, 0x69}) {
    Board board{kSize};
    for (int row = 0; row < kSize; ++row)
      board.queens.push_back({row, (kStep * (row + kSize - kSize / 2) + kSize / 2) % kSize});
    while (board.queens.size() > kSize - 16) {
      for (const Square queen : imagesOf(board.queens[random() % board.queens.size()], group, kSize))
        std::erase(board.queens, queen);
    }
    unchanged += expectPlainAnswers(board, group);
    // The turn supplies the other half of the queens.
    const Count symmetric = countSymmetric(board, Turn::kHalf).count;
    std::erase_if(board.queens, [](Square queen) { return queen.row > kSize / 2; });
    EXPECT_EQ(countSymmetric(board, Turn::kHalf).count, symmetric);
    forEachSymmetricSolution(board, Turn::kHalf, Which::kAll, [&](std::span<const int> columns) {
      EXPECT_TRUE(isSolution(Columns({columns.begin(), columns.end()}), board));
      return true;
    });
  }
  EXPECT_GE(unchanged, 4);
}

TEST(AnyBoard, ItsSquaresCountThePlainSolutions) {
  std::mt19937 random(6);
  for (int round = 0; round < sampled(30); ++round) {
    const int n = 1 + round % 9;
    Board board = round < 9        ? Board{n}
                  : round % 2 == 0 ? mixedBoard(n, random)
                                   : Board{n, {}, imagesOf(anySquare(n, random), kGroups[round % 10], n)};
    std::vector expected(n, std::vector<Count>(n));
    const std::vector<Arrangement> all = plainSolutions(board);
    for (const Arrangement& solution : all) {
      for (int row = 0; row < n; ++row) ++expected[row][solution[row]];
    }
    const SquareCounts counts = countSquares(board, {}, {.threads = 2});
    EXPECT_EQ(counts.rows, expected);
    EXPECT_EQ(counts.total, all.size());
    const auto row = static_cast<int>(random() % n);
    EXPECT_EQ(countSquares(board, row, {.threads = 2}).rows, std::vector(1, expected[row]));
  }
  EXPECT_THROW(countSquares({8}, 8), InvalidInput);
  EXPECT_THROW(toHeatMap({}), InvalidInput);
}

TEST(AnyBoard, GetsBacktrackingWhereMemoryIsShort) {
  const Problem problem = Problem(17).place({3, 5});
  EXPECT_EQ(jobWithin(problem, {}, resourcesFor({.threads = 2, .memory = 1 << 30})).method->name, "colour");
  EXPECT_EQ(jobWithin(problem, {}, resourcesFor({.threads = 2, .memory = 17 << 20})).method->name, "batch");
}

using AnyBoardJournal = InFolder;

TEST_F(AnyBoardJournal, KeepsAWideBoardApartFromOthers) {
  std::mt19937 random(4);
  const Arrangement solution = arrangementOf(find({80}, {1}).columns);
  const Board board = withoutQueens(solution, 18, random);
  for (const std::size_t shard : {1, 2}) {
    JournalFile journal(file("j"));
    countWith({.puzzle = Puzzle(board), .shard = Shard{shard, 2}, .journal = &journal}, {});
  }
  EXPECT_EQ(mergeJournals({file("j")}).count, plainSolutions(board).size());
  JournalFile journal(file("j"));
  EXPECT_THROW(countWith({.puzzle = Puzzle(board).problem(), .journal = &journal}, {}), InvalidInput);
}

// Each of these would take hours row by row.
TEST(AnyBoard, ATightSpotIsSeenWhereverItIs) {
  for (const int first : {0, 11, 22}) {
    Board rows{24};
    for (int i = 0; i < 48; ++i) {
      if (i % 24 / 2 != 3) rows.blocked.push_back({first + i / 24, i % 24});
    }
    for (const Board& board : {rows, transposed(rows)}) {
      EXPECT_EQ(count(toProblem(board)).count, 0U);
      forEachSolution(toProblem(board), [](Solution) { return ADD_FAILURE(), false; }, {.method = "scan"});
    }
  }
}

// The first prefix takes both columns that the last row has.
TEST(AnyBoard, AListingDropsThePrefixesThatCannotBeCompleted) {
  Board board{26};
  for (int column = 0; column < 26; ++column) {
    if (column != 0 && column != 2) board.blocked.push_back({25, column});
  }
  Arrangement first;
  forEachSolution(toProblem(board),
                  [&](Solution solution) { return first.assign(solution.begin(), solution.end()), false; },
                  {.method = "batch"});
  ASSERT_EQ(first.size(), 26U);
  EXPECT_EQ(Arrangement({first[0], first[1], first[25]}), Arrangement({0, 3, 2}));
}

}  // namespace
}  // namespace nqueens::test
