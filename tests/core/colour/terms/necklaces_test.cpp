// Necklaces, against each of their turns where it lies on the board, with no shapes or cells shared.

#include <set>

#include <gtest/gtest.h>

#include "core/colour/plans/family_pieces.h"
#include "core/colour/terms/necklaces/even.h"
#include "core/colour/terms/necklaces/odd.h"
#include "core/colour/terms/turning.h"
#include "tests/core/colour/terms.h"

namespace nqueens::test {
namespace {

using colour::Lines;

std::array<Lines, 2> byParity(std::uint32_t rows) {
  return {colour::linesOfParity(rows, 0), colour::linesOfParity(rows, 1)};
}

std::uint64_t byTurns(int n, int queens, const colour::EvenNecklaces& /*all*/,
                      const colour::Necklace& necklace) {
  std::array<std::vector<Lines>, 2> columns;
  std::vector<unsigned> ranks;
  const auto sets = colour::setsByImages(n / 2, queens / 2, 2 * queens == n);
  for (unsigned rank = 0; rank <= necklace.ranks.higher; ++rank) {
    for (const Lines set : sets[rank])
      columns[0].push_back(set), columns[1].push_back(set), ranks.push_back(rank);
  }
  std::set<std::uint32_t> turns;
  for (int turn = 0; turn < n; ++turn)
    turns.insert((Mask{necklace.rows} << n | necklace.rows) >> turn & allLines(n));
  std::uint64_t sum = 0;
  for (const std::uint32_t rows : turns) {
    sum += sumOfTerms(n, false, byParity(rows), columns, [&](std::size_t even, std::size_t odd) {
      return transposes({necklace.ranks.higher, necklace.ranks.lower}, {ranks[even], ranks[odd]});
    });
  }
  return sum * necklace.orbit;
}

std::uint64_t byTurns(int n, int queens, const colour::OddNecklaces& all, const colour::Necklace& necklace) {
  std::uint64_t sum = 0;
  for (std::uint32_t rows = necklace.rows;; rows = rows >> 2 | (rows & 3) << (n - 2)) {
    const auto weight = [&](Lines odd) {
      return transposes({all.rankOf(rows), 0}, {all.rankOf(colour::boardLines(0, odd)), 0});
    };
    std::array columns = {colour::subsets(n / 2 + 1, (queens + 1) / 2), colour::subsets(n / 2, queens / 2)};
    std::erase_if(columns[1], [&](Lines odd) { return weight(odd) == 0; });
    sum += sumOfTerms(n, queens % 2 == 0, byParity(rows), columns,
                      [&](std::size_t /*even*/, std::size_t odd) { return weight(columns[1][odd]); });
    if (std::popcount(rows & 3) == 1) return sum * necklace.orbit;
  }
}

// A necklace in which each colour changes its shape, and whose ranks are low enough for a test.
template <class Necklaces>
void expectTheSumOfItsTurns(int n, int queens, std::uint32_t rank) {
  const Necklaces necklaces(n, queens);
  const auto isFit = [&](const std::optional<colour::Necklace>& necklace) {
    return necklace && necklace->ranks.higher == rank && necklace->shapes > 1 &&
           necklaces.turns(*necklace, 1).count > 1 && necklaces.turns(*necklace, 1).fuller;
  };
  std::uint32_t place = necklaces.places() - 1;
  while (!isFit(necklaces.find(place))) ASSERT_GT(place--, 0U) << n;
  const std::uint64_t expected = byTurns(n, queens, necklaces, necklaces.find(place).value());
  EXPECT_GT(expected, 0U) << n;
  const colour::ListSizes sizes(n);
  const auto family = colour::necklaceFamily(n, queens, sizes, {.longestPiece = 1e9});
  MapStore store;
  const auto solver = family->solver(findKernels("auto"), store, 1);
  EXPECT_EQ(solver(place, {}, {}), expected) << n;
  EXPECT_EQ(solver(place, {0, 2}, {}) + solver(place, {1, 2}, {}), expected) << n;
}

TEST(Necklaces, GiveTheSumOfTheirTurns) {
  for (const auto& [n, queens] : {std::pair{14, 8}, {16, 8}, {18, 10}})
    expectTheSumOfItsTurns<colour::EvenNecklaces>(n, queens, 3);
  for (const auto& [n, queens] : {std::pair{15, 8}, {17, 9}, {17, 10}})
    expectTheSumOfItsTurns<colour::OddNecklaces>(n, queens, 9);
}

TEST(Necklaces, GiveItOnLargeBoards) {
  for (const auto& [n, queens] : {std::pair{22, 12}, {24, 12}, {26, 14}, {28, 14}, {30, 16}})
    expectTheSumOfItsTurns<colour::EvenNecklaces>(n, queens, 1);
  for (const auto& [n, queens] : {std::pair{21, 11}, {23, 14}, {25, 13}, {27, 14}})
    expectTheSumOfItsTurns<colour::OddNecklaces>(n, queens, 4);
}

// Each row set of the family is a turn of one necklace, or of one that it stands for.
TEST(Necklaces, OfAnOddBoardHoldEachRowSetOnce) {
  for (const auto& [n, queens] : {std::pair{1, 1}, {7, 7}, {13, 8}, {23, 16}, {25, 19}, {27, 20}, {29, 22}}) {
    const colour::OddNecklaces necklaces(n, queens);
    std::vector<std::uint32_t> rowSets;
    for (std::uint32_t place = 0; place < necklaces.places(); ++place) {
      const std::optional<colour::Necklace> necklace = necklaces.find(place);
      if (!necklace) continue;
      const colour::Turns last = necklaces.turns(*necklace, necklace->shapes - 1);
      for (int turn = 0; turn < last.first + last.count; ++turn) {
        rowSets.push_back(colour::turned(necklace->rows, 2 * turn, n));
        if (necklace->orbit == 2) rowSets.push_back(reversed(rowSets.back(), n));
      }
    }
    std::vector<std::uint32_t> expected;
    for (const Lines odd : colour::subsets(n / 2, queens / 2)) {
      for (const Lines even : colour::subsets(n / 2 + 1, (queens + 1) / 2))
        expected.push_back(colour::boardLines(even, odd));
    }
    std::ranges::sort(rowSets);
    std::ranges::sort(expected);
    EXPECT_TRUE(rowSets == expected) << n;
  }
}

}  // namespace
}  // namespace nqueens::test
