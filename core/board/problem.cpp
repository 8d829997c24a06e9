#include "nqueens/problem.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <limits>
#include <string>

#include "core/base/bits.h"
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
  const Mask column = bit(square.column);
  for (int row = 0; row < size_; ++row) {
    const int distance = std::abs(row - square.row);
    open_[row] &= distance == 0 ? column : ~(column | column << distance | column >> distance);
  }
  return *this;
}

Problem& Problem::block(Square square) {
  requireOnBoard(square, size_);
  open_[square.row] &= ~bit(square.column);
  return *this;
}

bool Problem::isEmptyBoard() const { return *this == Problem(size_); }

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
