// A family of blocks: its pieces with their costs, and how to solve them.
#pragma once

#include "core/colour/join/blocks/solver.h"
#include "core/colour/plans/block_cost.h"

namespace nqueens::colour {

BlockTuning tuningFor(int n, int queens);

// At a scale of its volumes, and of a table with so many numbers.
BlockTuning scaled(BlockTuning tuning, double numbers, double scale);

// The memory that a family needs, judged by its largest block.
MemoryNeed memoryForBlocks(const ListSizes& sizes, const BlockWork& largest, const BlockTuning& tuning,
                           const Cutting& cutting);

// `sizes` must outlive the family.
std::unique_ptr<FamilyPieces> blockFamily(int n, int queens, const ListSizes& sizes, const Cutting& cutting);

}  // namespace nqueens::colour
