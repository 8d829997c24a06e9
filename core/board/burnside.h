// Counts solutions up to symmetry without looking at them, by Burnside's lemma.
#pragma once

#include "core/board/symmetry.h"
#include "nqueens/count.h"

namespace nqueens {

// The number of classes under a board's symmetries, from the numbers of all solutions and of those that a
// half and a quarter turn leave unchanged. These are 0 for a turn that is not among them. Throws
// std::runtime_error if the three cannot all be right.
Count classesByBurnside(int n, Count all, Count halfTurn, Count quarterTurn,
                        Symmetries symmetries = kAllSymmetries);

}  // namespace nqueens
