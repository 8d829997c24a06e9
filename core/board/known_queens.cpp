#include "core/board/known_queens.h"

#include <bit>

#include "core/base/bits.h"

namespace nqueens {

Problem withKnownQueens(Problem problem) {
  Mask known = 0;
  for (int row = 0; row < problem.size(); ++row) {
    if ((known & bit(row)) != 0 || !isOneLine(problem.open(row))) continue;
    problem.place({row, std::countr_zero(problem.open(row))});
    known |= bit(row);
    row = -1;
  }
  return problem;
}

}  // namespace nqueens
