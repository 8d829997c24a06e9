// A solution of the empty board, by a formula.
#pragma once

#include <optional>

#include "nqueens/board.h"

namespace nqueens::finding {

// Nothing for n = 2 and 3, which have no solution.
std::optional<Columns> byFormula(int n);

}  // namespace nqueens::finding
