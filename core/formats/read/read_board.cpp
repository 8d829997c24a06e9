#include "core/formats/read/read_board.h"

#include <fmt/format.h>

namespace nqueens {

std::string describe(const ReadBoard& read, const Reading& reading) {
  const auto& [shape, first, queenSigns, blockedSigns, isInTable, isColumnFirst] = read.form;
  const Board& board = read.board;
  const auto signs = [&](auto& own, int i) { return quote(reading.legend ? (*reading.legend)[i] : own); };
  std::string text = fmt::format("{0} x {0}", board.size);
  if (!reading.wantsSolutions) text += ", " + counted(board.queens.size(), "queen");
  if (!board.blocked.empty()) text += fmt::format(", {} blocked", board.blocked.size());
  if (!blockedSigns.empty()) text += " by " + signs(blockedSigns, 2);
  if (!board.diagonals.empty()) return text + ", " + counted(board.diagonals.size(), "blocked diagonal");
  if (shape == Shape::kSquares) return text + ", as names of squares";
  const char* order = isColumnFirst ? "column and a row" : "row and a column";
  if (shape == Shape::kPairs) text += fmt::format(", as pairs of a {}, from {}", order, first);
  if (shape == Shape::kColumns) text += fmt::format(", as each row's column, from {}", first);
  if (isInTable) text += ", in a table whose head and first column are labels";
  if (shape != Shape::kGrid || !reading.wantsSolutions) return text;
  return text + ", as a grid" + (queenSigns.empty() ? "" : " with " + signs(queenSigns, 0) + " for a queen");
}

}  // namespace nqueens
