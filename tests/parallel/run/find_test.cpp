// nqueens::find, as a user's program sees it.

#include <set>

#include <gtest/gtest.h>

#include "core/catalogue/instruction_sets.h"
#include "nqueens/nqueens.h"
#include "tests/support/boards.h"
#include "tests/support/sweep.h"

namespace nqueens::test {
namespace {

// Neither a solution nor a proof comes within seconds.
Board hardBoard() {
  std::mt19937 random(6);
  return withDiagonals(30, 28, random);
}

TEST(Find, SaysNoneExactlyWhereThePlainSearchFindsNone) {
  std::mt19937 random(1);
  int none = 0;
  for (int round = 0; round < sampled(1500); ++round) {
    const Board board = mixedBoard(1 + round % 10, random);
    const std::vector<Arrangement> all = plainSolutions(board);
    const Found found = find(board, {.seed = round % 2 == 0 ? std::optional(round) : std::nullopt});
    ASSERT_EQ(found.outcome, all.empty() ? Outcome::kNone : Outcome::kFound) << round;
    EXPECT_TRUE(all.empty() || std::ranges::binary_search(all, arrangementOf(found.columns)));
    none += all.empty() ? 1 : 0;
  }
  EXPECT_TRUE(none > sampled(300) && none < sampled(1200)) << none;
}

// These are beyond local search, and take many rounds.
TEST(Find, AgreesWithTheCountAndWithItselfOnLargeBoards) {
  std::mt19937 random(2);
  std::set<Outcome> outcomes;
  for (int round = 0; round < 30; ++round) {
    const Board board = withDiagonals(19, 17, random);
    const Found found = find(board, {}, {.threads = 1});
    outcomes.insert(found.outcome);
    ASSERT_EQ(found.outcome == Outcome::kFound, count(toProblem(board), {.method = "fewest"}).count > 0);
    for (const InstructionSet& set : instructionSets()) {
      if (set.kernels == nullptr) continue;
      const Found again = find(board, {}, {.isa = std::string(set.name), .threads = 2 + round % 5});
      EXPECT_EQ(again.outcome, found.outcome);
      EXPECT_EQ(arrangementOf(again.columns), arrangementOf(found.columns));
    }
  }
  EXPECT_EQ(outcomes.size(), 2U);
}

TEST(Find, SeedsReachEverySolutionOfASmallBoard) {
  std::set<Arrangement> seen;
  for (std::uint64_t seed = 0; seed < 2000; ++seed) seen.insert(arrangementOf(find({8}, {seed}).columns));
  EXPECT_EQ(seen.size(), 92U);
  EXPECT_EQ(find({0}, {1}).outcome, Outcome::kFound);
}

TEST(Find, CompletesAnyShareOfASolution) {
  std::mt19937 random(3);
  for (const int n : {40, 65, 300, 5000}) {
    const Arrangement solution = arrangementOf(find({n}, {1}).columns);
    for (const int percent : {0, 1, 5, 20, 50, 99}) {
      const Board board = withoutQueens(solution, n * percent / 100, random);
      const Found found = find(board);
      ASSERT_EQ(found.outcome, Outcome::kFound);
      EXPECT_FALSE(findAttack(withoutQueens(arrangementOf(found.columns), 0, random).queens, n));
      for (const Square queen : board.queens) EXPECT_EQ(found.columns[queen.row], queen.column);
    }
  }
}

TEST(Find, ProvesNoneOnWideBoards) {
  for (const int n : {100, 3000}) {
    Board closed{n};
    for (int row = 0; row < n; ++row) closed.blocked.push_back({row, 7});
    EXPECT_EQ(find(closed).outcome, Outcome::kNone);
  }
  Board tight{100};  // two neighbouring rows have only the same two neighbouring columns
  for (int i = 0; i < 200; ++i) {
    if (i % 100 / 2 != 20) tight.blocked.push_back({60 + i / 100, i % 100});
  }
  EXPECT_EQ(find(tight).outcome, Outcome::kNone);
}

TEST(Find, GivesUpAtItsTimeoutAndStopsOnRequest) {
  EXPECT_EQ(find(hardBoard(), {.timeout = 0.05}).outcome, Outcome::kGaveUp);
  EXPECT_EQ(find({20'000'000}, {.seed = 1, .timeout = 0.01}).outcome, Outcome::kGaveUp);
  std::stop_source source;
  const auto onProgress = [&](const Progress& progress) {
    if (progress.fraction > 0) source.request_stop();
  };
  EXPECT_THROW(find(hardBoard(), {.timeout = 1000}, {.onProgress = onProgress, .stop = source.get_token()}),
               Stopped);
}

TEST(Find, RefusesWhatItCannotTake) {
  EXPECT_EQ(find({Board::kMaxEmptySize}).columns[Board::kMaxEmptySize - 1], Board::kMaxEmptySize - 2);
  for (const Board& board : {Board{-1},
                             {Board::kMaxEmptySize + 1},
                             {Board::kMaxSize + 1, {{0, 0}}},
                             {8, {{8, 0}}},
                             {8, {}, {{0, -1}}},
                             {8, {}, {}, {{true, 15}}}}) {
    EXPECT_THROW(find(board), InvalidInput);
  }
  EXPECT_THROW(find({Board::kMaxSize + 1}, {1}), InvalidInput);
  EXPECT_THROW(find({1'000'000}, {1}, {.memory = 1 << 20}), InvalidInput);
  EXPECT_THROW(find({8}, {.timeout = -1}), InvalidInput);
}

}  // namespace
}  // namespace nqueens::test
