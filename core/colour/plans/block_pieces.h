// A family of blocks: its pieces with their costs, and how to solve them.
#pragma once

#include "core/colour/join/blocks/solver.h"
#include "core/colour/plans/block_cost.h"

namespace nqueens::colour {

BlockTuning tuningFor(int n, int queens);

// For a family's largest block, of whose table a piece needs at most `numbers`.
MemoryNeed memoryForBlocks(const ListSizes& sizes, const BlockWork& largest, const BlockTuning& tuning,
                           double numbers);

// `sizes` must outlive the family.
std::unique_ptr<FamilyPieces> blockFamily(int n, int queens, const ListSizes& sizes, const Cutting& cutting);

}  // namespace nqueens::colour
