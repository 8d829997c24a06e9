// Counts solutions up to symmetry without looking at them, by Burnside's lemma.
#pragma once

#include "nqueens/count.h"

namespace nqueens {

// The number of symmetry classes, from the numbers of all solutions and of those that a half and a quarter
// turn leave unchanged. Throws std::runtime_error if the three cannot all be right.
Count classesByBurnside(int n, Count all, Count halfTurn, Count quarterTurn);

}  // namespace nqueens
