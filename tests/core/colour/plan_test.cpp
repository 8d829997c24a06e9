#include "core/colour/plan.h"

#include <gtest/gtest.h>

#include "tests/support/known.h"
#include "tests/support/serial.h"

namespace nqueens::test {
namespace {

TEST(ColourPlan, GivesThePublishedCounts) {
  for (int n = 13; n <= 16; ++n) EXPECT_EQ(sumOf(*colour::plan(n)), kSolutions[n]);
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
