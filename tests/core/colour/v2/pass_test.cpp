// The spare join, against a plain count of single cells.

#include <numeric>

#include <gtest/gtest.h>

#include "core/colour/v2/blocks/pass_joiner.h"
#include "core/colour/v2/blocks/stars.h"
#include "tests/support/plain_colour.h"
#include "tests/support/serial.h"

namespace nqueens::test {
namespace {

using colour::Lines;

struct RandomPass {
  struct Shape {
    int queens;
    int spareRows;
    int columnSets;  // they are a star's, so that they share a trunk
  };

  RandomPass(int size, bool isBlack, Shape sliced, Shape probing, std::mt19937& random) : n(size), black(isBlack) {
    const int parity = static_cast<int>(random() % 2);
    Lines spares[2];
    const auto list = [&](int side, Shape shape) {
      const int rowParity = parity ^ side;
      const int columnParity = rowParity ^ (black ? 1 : 0);
      const Lines rows = randomLines(colour::lineCount(n, rowParity), shape.queens - 1, random);
      spares[side] = randomLines(colour::lineCount(n, rowParity), shape.spareRows, random, rows);
      const int width = colour::lineCount(n, columnParity);
      const Lines trunk = randomLines(width, shape.queens - 1, random);
      sets[side] = colour::Star{trunk, randomLines(width, shape.columnSets, random, trunk)}.sets();
      return colour::ListSpec{n, rowParity, columnParity, rows, &sets[side], static_cast<std::uint32_t>(shape.columnSets)};
    };
    pass.trunks = {list(0, sliced), list(1, probing)};
    for (const int a : linesOf(spares[0], 0)) {
      for (const int b : linesOf(spares[1], 0)) pass.spares.push_back({a / 2, b / 2});
    }
  }

  // By [sliced group][probing group][lane], with kMostRowSets lanes.
  [[nodiscard]] std::vector<std::uint16_t> plainTable() const {
    const auto onBoard = [](Lines lines, int parity) { return Mask{colour::boardLines(lines, 0)} << parity; };
    const auto& [sliced, probing] = pass.trunks;
    std::vector<std::uint16_t> table;
    for (const Lines a : sets[0]) {
      for (const Lines b : sets[1]) {
        for (const colour::SpareRows spare : pass.spares) {
          const Mask rows = onBoard(sliced.rows | 1U << spare.sliced, sliced.rowParity) | onBoard(probing.rows | 1U << spare.probing, probing.rowParity);
          const Mask columns = onBoard(a, sliced.columnParity) | onBoard(b, probing.columnParity);
          table.push_back(std::min<std::uint64_t>(plainCell(rows, columns, black), 0xffff));
        }
        table.resize(roundUp(table.size(), colour::kMostRowSets));
      }
    }
    return table;
  }

  int n;
  bool black;
  std::vector<Lines> sets[2];
  colour::Pass pass = {};
};

// Returns the largest count.
unsigned expectPlainCounts(const RandomPass& of, std::mt19937& random) {
  const std::vector<std::uint16_t> expected = of.plainTable();
  std::vector<std::uint16_t> worth(expected.size() + colour::kWidestVector);
  Count expectedSum = 0;
  for (std::size_t i = 0; i < expected.size(); ++i) expectedSum += Count{worth[i] = random() % 2 == 0 ? 0x7fff : random() >> 17} * expected[i];
  const unsigned largest = std::ranges::max(expected);

  std::vector<std::uint16_t> order(of.sets[1].size());
  std::iota(order.begin(), order.end(), 0);
  const auto tableIn = [&](std::vector<std::uint16_t>& numbers) {
    return colour::PassTable{numbers.data(), order.size() * colour::kMostRowSets, order, colour::kMostRowSets};
  };
  const colour::CostModel model(of.n);
  for (const Kernels* kernels : allKernels()) {
    const auto upTo = [&](std::uint32_t most) { return static_cast<std::uint32_t>(1 + random() % most); };
    const colour::SpareTuning tuning{upTo(12), upTo(12), upTo(colour::kMostBucketWords), random() % 2 == 0};
    colour::PassJoiner joiner(tuning, random() % 2 == 0 ? 1 : 1e6, model, *kernels);
    std::vector<std::uint16_t> counts(expected.size());
    joiner.add(of.pass, tableIn(counts), {});
    EXPECT_EQ(counts, expected) << kernels->isa << ", n = " << of.n;
    if (largest < 0xffff) {
      EXPECT_EQ(joiner.multiply(of.pass, tableIn(worth), false, {}, {}), expectedSum) << kernels->isa << ", n = " << of.n;
    }
  }
  return largest;
}

TEST(SpareJoin, CountsEachCellOfAnyNumberOfRowSets) {
  std::mt19937 random(21);
  for (int rows = 1; rows <= colour::kMostSpares; ++rows) {
    const int n = 22 + rows;
    EXPECT_GT(expectPlainCounts(RandomPass(n, rows % 3 == 0, {1 + rows % 4, rows, 4}, {4, colour::kMostSpares, 5}, random), random), 0U);
  }
}

TEST(SpareJoin, CountsSingleCellsOfTheLargestBoards) {
  std::mt19937 random(22);
  for (int n = 25; n <= colour::kMaxSize; ++n) {
    EXPECT_GT(expectPlainCounts(RandomPass(n, n % 3 == 0, {7, 2, 2}, {7, 2, 1}, random), random), 0U) << n;
  }
}

TEST(SpareJoin, TakesTheLongestTrunks) {
  std::mt19937 random(23);
  EXPECT_GT(expectPlainCounts(RandomPass(30, false, {1, 2, 2}, {10, 1, 1}, random), random), 0U);
  EXPECT_GT(expectPlainCounts(RandomPass(30, true, {1, 1, 2}, {colour::kMaxTrunkRows + 1, 1, 1}, random), random), 0U);
}

TEST(SpareJoin, ACountThatIsTooLargeStaysAtTheLargestNumber) {
  std::mt19937 random(24);
  EXPECT_EQ(expectPlainCounts(RandomPass(30, false, {3, 2, 2}, {10, 1, 1}, random), random), 0xffffU);
}

}  // namespace
}  // namespace nqueens::test
