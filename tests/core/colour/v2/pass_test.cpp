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
  [[nodiscard]] std::vector<std::uint64_t> plainTable() const {
    const auto onBoard = [](Lines lines, int parity) { return Mask{colour::boardLines(lines, 0)} << parity; };
    const auto& [sliced, probing] = pass.trunks;
    std::vector<std::uint64_t> table;
    for (const Lines a : sets[0]) {
      for (const Lines b : sets[1]) {
        for (const colour::SpareRows spare : pass.spares) {
          const Mask rows = onBoard(sliced.rows | 1U << spare.sliced, sliced.rowParity) | onBoard(probing.rows | 1U << spare.probing, probing.rowParity);
          const Mask columns = onBoard(a, sliced.columnParity) | onBoard(b, probing.columnParity);
          table.push_back(plainCell(rows, columns, black));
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

void expectPlainCounts(const RandomPass& of, std::mt19937& random) {
  const std::vector<std::uint64_t> counts = of.plainTable();
  std::vector<std::uint16_t> before;  // some are so high that adding a count must stop at 65,535
  std::vector<std::uint16_t> after;
  std::vector<std::uint16_t> worth;
  Count sum = 0;
  for (const std::uint64_t count : counts) {
    before.push_back(random() % 4 == 0 ? 0xffff - random() % 100 : 0);
    after.push_back(std::min<std::uint64_t>(before.back() + count, 0xffff));
    worth.push_back(random() % 2 == 0 ? 0x7fff : random() >> 17);
    sum += Count{worth.back()} * count;
  }
  worth.resize(worth.size() + colour::kWidestVector);
  ASSERT_GT(sum, 0U);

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
    std::vector<std::uint16_t> numbers = before;
    joiner.add(of.pass, tableIn(numbers), {});
    EXPECT_EQ(numbers, after) << kernels->isa << ", n = " << of.n;
    EXPECT_EQ(joiner.multiply(of.pass, tableIn(worth), false, {}, {}), sum) << kernels->isa << ", n = " << of.n;
  }
}

TEST(SpareJoin, CountsEachCellOfAnyNumberOfRowSets) {
  std::mt19937 random(21);
  for (int rows = 1; rows <= colour::kMostSpares; ++rows) {
    expectPlainCounts(RandomPass(22 + rows, rows % 3 == 0, {1 + rows % 4, rows, 4}, {4, colour::kMostSpares, 5}, random), random);
  }
}

TEST(SpareJoin, CountsSingleCellsOfTheLargestBoards) {
  std::mt19937 random(22);
  for (int n = 25; n <= colour::kMaxSize; ++n) expectPlainCounts(RandomPass(n, n % 3 == 0, {7, 5, 3}, {7, 4, 2}, random), random);
}

TEST(SpareJoin, TakesTheLongestTrunks) {
  std::mt19937 random(23);
  expectPlainCounts(RandomPass(30, false, {1, 2, 2}, {10, 1, 1}, random), random);
  expectPlainCounts(RandomPass(30, true, {1, 1, 2}, {colour::kMaxTrunkRows + 1, 1, 1}, random), random);
}

}  // namespace
}  // namespace nqueens::test
