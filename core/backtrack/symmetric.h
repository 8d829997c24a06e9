// The plan symmetric-v1: counts the solutions of an empty board that a half or a quarter turn leaves
// unchanged.
#pragma once

#include <memory>

#include "core/plan/plan.h"
#include "nqueens/board.h"

namespace nqueens {

// n is at most 64.
std::unique_ptr<Plan> planSymmetric(int n, Turn turn);

}  // namespace nqueens
