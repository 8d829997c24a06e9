// A family of necklaces: its pieces, and their solver.
#pragma once

#include "core/colour/plans/family_pieces.h"
#include "core/colour/terms/sizes.h"

namespace nqueens::colour {

// `sizes` must outlive the family.
std::unique_ptr<FamilyPieces> necklaceFamily(int n, int queens, const ListSizes& sizes,
                                             const Cutting& cutting);

}  // namespace nqueens::colour
