#include "nqueens/problem.h"

#include <algorithm>
#include <string>

#include "core/bits.h"
#include "nqueens/error.h"

namespace nqueens {
namespace {

void requireOnBoard(Square square, int n) {
  if (square.row < 0 || square.row >= n || square.column < 0 || square.column >= n) {
    throw InvalidInput("row " + std::to_string(square.row) + ", column " + std::to_string(square.column) +
                       " is off a board of size " + std::to_string(n) + "; both count from 0");
  }
}

}  // namespace

Problem::Problem(int n) : size_(n) {
  if (n < 0 || n > kMaxSize) {
    throw InvalidInput("a board's size must be from 0 to " + std::to_string(kMaxSize) + ", not " +
                       std::to_string(n));
  }
  std::fill_n(open_.begin(), n, allLines(n));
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
