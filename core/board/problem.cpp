#include "nqueens/problem.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <string>

#include "core/board/attacks.h"
#include "core/board/board.h"
#include "nqueens/error.h"

namespace nqueens {
Problem::Problem(int n) : size_(n) {
  if (n < 0 || n > kMaxSize) {
    throw InvalidInput("a board's size must be from 0 to " + std::to_string(kMaxSize) + ", not " +
                       std::to_string(n));
  }
  std::fill_n(open_.begin(), n, allLines(n));
}

Problem Problem::fromRows(std::span<const std::uint64_t> rows) {
  Problem problem(static_cast<int>(std::min<std::size_t>(rows.size(), std::numeric_limits<int>::max())));
  for (int row = 0; row < problem.size_; ++row) {
    if (rows[row] != 0) requireOnBoard({row, 63 - std::countl_zero(rows[row])}, problem.size_);
    problem.open_[row] = rows[row];
  }
  return problem;
}

Problem& Problem::place(Square square) {
  requireOnBoard(square, size_);
  for (int row = 0; row < size_; ++row) {
    open_[row] &= row == square.row ? bit(square.column) : ~attacked(square, row);
  }
  return *this;
}

Problem& Problem::block(Square square) {
  requireOnBoard(square, size_);
  open_[square.row] &= ~bit(square.column);
  return *this;
}

bool Problem::isEmptyBoard() const { return *this == Problem(size_); }

}  // namespace nqueens
