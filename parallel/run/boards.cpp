// The library's calls that check or draw an answer.

#include <algorithm>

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

std::string toHeatMap(const SquareCounts& counts) {
  const std::ptrdiff_t n = counts.rows.empty() ? 0 : std::ssize(counts.rows[0]);
  const auto fits = [&](const std::vector<Count>& row) {
    return std::ssize(row) == n && std::ranges::max(row) <= counts.total;
  };
  if (n == 0 || counts.firstRow < 0 || counts.firstRow + std::ssize(counts.rows) > n ||
      !std::ranges::all_of(counts.rows, fits))
    throw InvalidInput("the counts must be whole rows of a square board, and none may be above the total");
  return drawHeatMap(counts);
}

}  // namespace nqueens
