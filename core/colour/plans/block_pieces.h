// A family of blocks: its pieces with their costs, and how to solve them.
#pragma once

#include "core/colour/join/blocks/solver.h"
#include "core/colour/plans/family_pieces.h"

namespace nqueens::colour {

BlockTuning tuningFor(int n, int queens);

// For the lists of a family's largest block, and the buckets.
MemoryNeed memoryBesideTable(const ListSizes& sizes, const Colour& lesser, const Colour& trunks,
                             const BlockTuning& tuning);

// `sizes` must outlive the family.
std::unique_ptr<FamilyPieces> blockFamily(int n, int queens, const ListSizes& sizes);

}  // namespace nqueens::colour
