// A family of turned blocks: its pieces with their costs, and how to solve them.
#pragma once

#include "core/colour/plans/family_pieces.h"
#include "core/colour/terms/sizes.h"

namespace nqueens::colour {

// `sizes` must outlive the family.
std::unique_ptr<FamilyPieces> turnedFamily(int n, int queens, const ListSizes& sizes, const Cutting& cutting);

}  // namespace nqueens::colour
