// The eight symmetries of the board, applied to problems and to solutions.
#pragma once

#include "core/board/solutions.h"
#include "nqueens/problem.h"

namespace nqueens {

// Whether swapping left and right leaves the open squares as they are.
bool isMirrorSymmetric(const Problem& problem);

// With rows and columns swapped.
Problem transposed(const Problem& problem);

Problem upsideDown(const Problem& problem);

// Whether no turn or reflection of the solution comes before it in lexicographic order.
bool isFirstOfClass(Solution solution);

}  // namespace nqueens
