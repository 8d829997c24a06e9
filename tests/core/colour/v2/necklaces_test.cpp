#include "core/colour/v2/necklaces/necklaces.h"

#include <set>

#include <gtest/gtest.h>

#include "core/colour/v2/necklaces/family.h"
#include "tests/core/colour/v2/terms.h"

namespace nqueens::test {
namespace {

// Each turn of the necklace where it lies on the board, with no shapes shared.
std::uint64_t byTurns(int n, const colour::Necklaces& necklaces, const colour::Necklace& necklace) {
  const colour::Colour few = necklaces.few(necklace, 0);
  std::array<std::vector<colour::Lines>, 2> columns;
  for (const colour::ListSpec& list : {few.sliced, few.probing}) {
    for (std::uint32_t group = 0; group < list.groups; ++group)
      columns[list.columnParity].push_back(allLines(n / 2) ^ (*list.columnSets)[group]);
  }
  std::set<std::uint32_t> turns;
  for (int turn = 0; turn < n; ++turn)
    turns.insert((Mask{necklace.rows} << n | necklace.rows) >> turn & allLines(n));
  std::uint64_t sum = 0;
  for (const std::uint32_t rows : turns) {
    sum += sumOfTerms(n, false, {colour::linesOfParity(rows, 0), colour::linesOfParity(rows, 1)}, columns,
                      [&](std::size_t even, std::size_t odd) {
                        return transposes({necklace.ranks.higher, necklace.ranks.lower},
                                          {necklaces.ranks()[even], necklaces.ranks()[odd]});
                      });
  }
  return sum * necklace.orbit;
}

void expectTheSumOfItsTurns(int n, int queens) {
  const colour::Necklaces necklaces(n, queens);
  std::uint32_t place =
      necklaces.places() - (n < 24 ? necklaces.places() / n : 30);  // the cheapest come last
  while (!necklaces.find(place)) --place;
  const std::uint64_t expected = byTurns(n, necklaces, necklaces.find(place).value());
  EXPECT_GT(expected, 0U);
  const colour::CostModel model(n);
  const auto family = colour::necklaceFamily(n, queens, model);
  MapStore store;
  const auto solver = family->solver(findKernels("auto"), store);
  EXPECT_EQ(solver->solve(place, {}, {}), expected) << n;
  EXPECT_EQ(solver->solve(place, {0, 2}, {}) + solver->solve(place, {1, 2}, {}), expected) << n;
}

TEST(Necklaces, GiveTheSumOfTheirTurns) {
  for (const auto& [n, queens] : {std::pair{14, 8}, {16, 8}, {18, 12}}) expectTheSumOfItsTurns(n, queens);
}

TEST(Necklaces, GiveItOnLargeBoards) {
  for (const auto& [n, queens] : {std::pair{22, 12}, {24, 12}, {26, 14}, {28, 14}, {30, 16}})
    expectTheSumOfItsTurns(n, queens);
}

}  // namespace
}  // namespace nqueens::test
