#include "core/colour/plans/v2.h"

#include <map>

#include <gtest/gtest.h>

#include "core/colour/plans/v1.h"
#include "tests/support/known.h"
#include "tests/support/serial.h"

namespace nqueens::test {
namespace {

using colour::v2::Kind;

// But for the most crowded families, which take seconds to find nothing.
Kind blocks(int n, int queens) {
  return queens >= 2 && queens <= n * 3 / 4 + 1 ? Kind::kBlocks : Kind::kNecklaces;
}

// The plan itself has no blocks on boards that are this small.
void expectPublishedCounts(int first, int last) {
  for (int n = first; n <= last; ++n) {
    EXPECT_EQ(sumOf(*colour::v2::plan(n)), kSolutions[n]) << n;
    EXPECT_EQ(sumOf(*colour::v2::plan(n, blocks)), kSolutions[n]) << n;
  }
}

TEST(ColourV2, GivesThePublishedCounts) { expectPublishedCounts(0, 14); }
TEST(ColourV2, GivesThemOnLargeBoards) { expectPublishedCounts(15, 18); }

TEST(ColourV2, GivesThemOnEveryInstructionSet) {
  for (const Kernels* kernels : allKernels()) {
    for (const int n : {11, 12}) {
      EXPECT_EQ(sumOf(*colour::v2::plan(n), *kernels), kSolutions[n]) << kernels->isa;
      EXPECT_EQ(sumOf(*colour::v2::plan(n, blocks), *kernels), kSolutions[n]) << kernels->isa;
    }
  }
}

std::map<int, std::uint64_t> sumsByFamily(const Plan& plan) {
  MapStore store;
  const auto solver = plan.solver(findKernels("auto"), store);
  std::map<int, std::uint64_t> sums;
  for (ChunkId chunk = 0; chunk < plan.chunkCount(); ++chunk) {
    for (const Piece& piece : plan.pieces(chunk)) {
      if (const Count sum = solver->solve(piece, {}).solutions; sum > 0) sums[piece.kind] += sum;
    }
  }
  return sums;
}

// So any mixture of kinds gives the right total.
TEST(ColourV2, EachFamilyHasColourV1sSumInEitherKind) {
  for (int n = 8; n <= 15; ++n) {
    const auto expected = sumsByFamily(*colour::plan(n));
    EXPECT_EQ(sumsByFamily(*colour::v2::plan(n)), expected);
    EXPECT_EQ(sumsByFamily(*colour::v2::plan(n, blocks)), expected);
  }
}

TEST(ColourV2, ChunksCostAboutTheSameAndHoldEachPieceOnceOnLargeBoards) {
  for (const int n : {21, 24, 28}) {
    const auto plan = colour::v2::plan(n);
    std::vector<double> costs;
    std::vector<std::uint64_t> ids;
    for (ChunkId chunk = 0; chunk < plan->chunkCount(); ++chunk) {
      double cost = 0;
      for (const Piece& piece : plan->pieces(chunk)) cost += piece.cost, ids.push_back(piece.id);
      ASSERT_NEAR(cost / plan->cost(chunk), 1, 1e-4);
      costs.push_back(cost);
    }
    EXPECT_LT(std::ranges::max(costs) / std::ranges::min(costs), 2) << n;
    std::ranges::sort(ids);
    EXPECT_EQ(std::ranges::adjacent_find(ids), ids.end());
  }
}

}  // namespace
}  // namespace nqueens::test
