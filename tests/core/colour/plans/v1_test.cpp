#include "core/colour/plans/v1.h"

#include <gtest/gtest.h>

#include "core/colour/join/colour_joiner.h"
#include "tests/support/known.h"
#include "tests/support/serial.h"

namespace nqueens::test {
namespace {

TEST(ColourPlan, GivesThePublishedCounts) {
  for (int n = 13; n <= 16; ++n) EXPECT_EQ(sumOf(*colour::plan(n)), kSolutions[n]);
}

TEST(ColourPlan, ListsInVolumesGiveTheSameCount) {
  for (const int n : {13, 14}) {
    const colour::RowSets rowSets(n);
    const colour::ListSizes sizes(n);
    ASSERT_GT(sizes.placements(rowSets.largest().at(1)[1].sliced), 2 * 100);
    MapStore store;
    const Solver solver = colour::rowSetSolver(rowSets, sizes, findKernels("auto"), store, 100);
    Tally tally;
    for (std::uint64_t rows = 0; rows < 1U << n; ++rows) tally += solver({rows}, {});
    EXPECT_EQ(tally.solutions, kSolutions[n]);
  }
}

// The sums are from Sergii Cherepanov's ColorSplit.
TEST(ColourPlan, GivesColorSplitsChunkSumsOnEveryInstructionSet) {
  for (const Kernels* kernels : allKernels()) {
    EXPECT_EQ(sumOf(*colour::plan(20), *kernels, 100, 103), 121589824U) << kernels->isa;
    EXPECT_EQ(sumOf(*colour::plan(26), *kernels, 2037, 2037), 10432U) << kernels->isa;
    EXPECT_EQ(sumOf(*colour::plan(28), *kernels, 2047, 2047), 1968U) << kernels->isa;
  }
}

}  // namespace
}  // namespace nqueens::test
