// The library's calls that look at one solution.

#include "core/find/check.h"
#include "core/formats/write/svg.h"
#include "nqueens/nqueens.h"

namespace nqueens {

bool isSolution(const Columns& columns, const Board& board, const std::stop_token& stop) {
  requireValid(board);
  return finding::solves(columns, board, stop);
}

std::string toSvg(const Columns& columns, const Board& board) {
  requireValid(board);
  if (board.size > kWidestSvg) {
    throw InvalidInput("a picture can be up to " + std::to_string(kWidestSvg) + " wide, not " +
                       std::to_string(board.size));
  }
  if (columns.size() != board.size) {
    throw InvalidInput("a board of size " + std::to_string(board.size) +
                       " needs a column for each row, and there are " + std::to_string(columns.size()));
  }
  for (int row = 0; row < board.size; ++row) {
    if (columns[row] != -1) requireOnBoard({row, columns[row]}, board.size);
  }
  return drawSvg(board, {columns}, std::nullopt);
}

}  // namespace nqueens
