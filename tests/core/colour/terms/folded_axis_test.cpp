#include "core/colour/terms/folded_axis.h"

#include <numeric>
#include <random>
#include <utility>

#include <gtest/gtest.h>

#include "core/colour/terms/turning.h"

namespace nqueens::test {
namespace {

using colour::Lines;

// An axis of the first ranks, with a table of all cells and one of the kept cells.
struct Tables {
  Tables(int size, int lines, std::size_t ranks) : n(size), sets(firstSets(lines, ranks)), axis(n, sets) {}

  [[nodiscard]] std::vector<Lines> firstSets(int lines, std::size_t ranks) const {
    const auto byRank = colour::setsByImages(n / 2, lines, false);
    std::vector<Lines> first;
    for (std::size_t rank = 0; rank < std::min(ranks, byRank.size()); ++rank)
      first.insert(first.end(), byRank[rank].begin(), byRank[rank].end());
    return first;
  }

  // The same for two cells just if one is the other moved or mirrored, with even columns on even ones.
  [[nodiscard]] std::uint32_t shape(std::size_t row, std::size_t column) const {
    const std::uint32_t columns = colour::boardLines(sets[row], reversed(sets[column], n / 2));
    const auto moved = [](Mask lines) { return lines >> (std::countr_zero(lines) & 62); };
    return std::min(moved(columns), moved(reversed(columns, n + 1)));
  }

  colour::Strip strip() { return {axis, 0, groups, groups, all.data()}; }
  colour::Cells cells() { return {folded.data(), axis.kept().size()}; }

  int n;
  std::vector<Lines> sets;
  colour::FoldedAxis axis;
  std::uint32_t groups = sets.size();
  std::vector<std::uint32_t> all = std::vector<std::uint32_t>(sets.size() * sets.size());
  std::vector<std::uint32_t> folded = std::vector<std::uint32_t>(axis.kept().size() * axis.kept().size());
};

TEST(FoldedAxis, GivesEachCellTheNumberOfOneWithItsShape) {
  for (int n = 2; n <= colour::kMaxSize; n += 2) {
    for (int lines = 0; lines <= n / 2; ++lines) {
      Tables tables(n, lines, 6);
      std::size_t at = 0;
      for (const std::size_t row : tables.axis.kept()) {
        for (const std::size_t column : tables.axis.kept()) tables.folded[at++] = tables.shape(row, column);
      }
      tables.axis.unfold(tables.cells(), tables.strip());
      for (std::size_t cell = 0; cell < tables.all.size(); ++cell)
        ASSERT_EQ(tables.all[cell], tables.shape(cell / tables.groups, cell % tables.groups))
            << n << " " << lines;
    }
  }
}

// The first ranks have the narrowest sets, and so the cells with the most images.
TEST(FoldedAxis, AddsEachCellToTheOneThatItTakesItsNumberFrom) {
  std::mt19937 random(41);
  for (int n = 2; n <= colour::kMaxSize; n += 2) {
    for (int lines = (n + 3) / 4; lines <= n / 2; ++lines) {
      Tables tables(n, lines, 6);
      std::iota(tables.folded.begin(), tables.folded.end(), 0);
      tables.axis.unfold(tables.cells(), tables.strip());
      std::vector<std::uint64_t> expected(tables.folded.size());
      std::vector<std::uint32_t> images(tables.folded.size());
      for (std::uint32_t& cell : tables.all) {
        const std::uint32_t kept = std::exchange(cell, random() / colour::FoldedAxis::kMostImages);
        expected[kept] += cell;
        ASSERT_LE(++images[kept], colour::FoldedAxis::kMostImages);
      }
      tables.axis.fold(tables.strip(), tables.cells());
      EXPECT_TRUE(std::ranges::equal(tables.folded, expected)) << n << " " << lines;
    }
  }
}

TEST(FoldedAxis, RefusesNumbersWhoseSumMightNotFit) {
  Tables tables(12, 3, 2);
  tables.all.back() = 1 << 28;
  EXPECT_THROW(tables.axis.fold(tables.strip(), tables.cells()), std::overflow_error);
}

}  // namespace
}  // namespace nqueens::test
