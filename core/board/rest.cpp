#include "core/board/rest.h"

#include "core/base/stop.h"

namespace nqueens {
namespace {

std::vector<int> freeLines(const Board& board, int Square::*line, const std::stop_token& stop) {
  std::vector<bool> isHeld(board.size);
  for (const Square queen : board.queens) isHeld[queen.*line] = true;
  std::vector<int> lines;
  lines.reserve(std::max<std::ptrdiff_t>(0, board.size - std::ssize(board.queens)));
  for (int i = 0; i < board.size; ++i) {
    if (i % (1 << 20) == (1 << 20) - 1) throwIfStopped(stop);
    if (!isHeld[i]) lines.push_back(i);
  }
  return lines;
}

}  // namespace

Rest::Rest(const Board& board, const std::stop_token& stop)
    : n_(board.size),
      rows_(freeLines(board, &Square::row, stop)),
      columns_(freeLines(board, &Square::column, stop)),
      closed_(n_) {
  for (const Square queen : board.queens) closed_.set(queen, true);
  for (const Diagonal diagonal : board.diagonals) closed_.add(diagonal);
  for (const Square square : board.blocked) blocked_.push_back(keyOf(square));
  std::ranges::sort(blocked_);
}

}  // namespace nqueens
