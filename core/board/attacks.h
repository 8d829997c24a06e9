// How a queen attacks.
#pragma once

#include "core/base/bits.h"
#include "nqueens/problem.h"

namespace nqueens {

// The squares of `row` that a queen in another row attacks. Bits past the board's edge may be set.
constexpr Mask attacked(Square queen, int row) {
  const int distance = row > queen.row ? row - queen.row : queen.row - row;
  const Mask column = bit(queen.column);
  return column | column << distance | column >> distance;
}

// Whether queens on two different squares attack each other.
constexpr bool attack(Square a, Square b) {
  return a.row == b.row || a.column == b.column || a.row + a.column == b.row + b.column ||
         a.row - a.column == b.row - b.column;
}

}  // namespace nqueens
