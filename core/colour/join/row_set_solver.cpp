#include "core/colour/join/row_set_solver.h"

#include <utility>

namespace nqueens::colour {

Tally RowSetSolver::solve(const Piece& piece, const std::stop_token& stop) {
  const std::optional<RowSet> rowSet = rowSets_.find(piece.id);
  if (!rowSet) return {};

  // What each placement of the other colour is worth, by its cell.
  Cells worth = joiner_.count(rowSet->lesser, cells_, stop);
  rowSets_.weigh(*rowSet, worth);
  if (rowSet->crossed) std::swap(worth.slicedStride, worth.probingStride);
  return {.solutions = rowSet->orbit * joiner_.sum(rowSet->fuller, betterJoin(rowSet->fuller), worth, stop)};
}

}  // namespace nqueens::colour
