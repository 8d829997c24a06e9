// The eight symmetries of the board, and solutions up to symmetry.
#pragma once

#include <memory>

#include "core/board/solutions.h"
#include "core/plan/plan.h"
#include "nqueens/problem.h"

namespace nqueens {

// Whether swapping left and right leaves the open squares as they are.
bool isMirrorSymmetric(const Problem& problem);

// With rows and columns swapped.
Problem transposed(const Problem& problem);

Problem upsideDown(const Problem& problem);

// Whether no turn or reflection of the solution comes before it in lexicographic order.
bool isFirstOfClass(Solution solution);

enum class Turn { kHalf, kQuarter };

// Counts the solutions of the empty board, n <= 32, that the turn leaves unchanged.
std::unique_ptr<Plan> planSymmetric(int n, Turn turn);

// The number of symmetry classes, from the numbers of all solutions and of those that a half and a quarter
// turn leave unchanged. Throws std::runtime_error if the three cannot all be right.
Count classesByBurnside(int n, Count all, Count halfTurn, Count quarterTurn);

}  // namespace nqueens
