// A solution of the empty board, by a formula.
#pragma once

#include <optional>

#include "nqueens/board.h"

namespace nqueens::finding {

// A solution of the empty board, or nothing for n = 2 and 3, which have none.
std::optional<Columns> byFormula(int n);

}  // namespace nqueens::finding
