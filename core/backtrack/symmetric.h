// Counts the solutions that a turn of the board leaves unchanged, which Burnside's lemma asks for.
#pragma once

#include <memory>

#include "core/plan/plan.h"

namespace nqueens {

enum class Turn { kHalf, kQuarter };

// For the empty board, n <= 32.
std::unique_ptr<Plan> planSymmetric(int n, Turn turn);

}  // namespace nqueens
