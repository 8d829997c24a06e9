// Counts the solutions that a turn of the board leaves unchanged, which Burnside's lemma asks for.
#pragma once

#include <memory>

#include "core/board/puzzle.h"
#include "core/plan/plan.h"

namespace nqueens {

// `turn` is kHalfTurn or kQuarterTurn, and must be among the puzzle's symmetries.
std::unique_ptr<Plan> planSymmetric(const Puzzle& puzzle, Symmetry turn);

}  // namespace nqueens
