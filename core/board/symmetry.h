// The eight symmetries of the board, applied to problems and to solutions.
#pragma once

#include <bitset>

#include "core/board/solutions.h"
#include "nqueens/problem.h"

namespace nqueens {

// Three independent choices make a symmetry. They are its bits, in the order in which they are applied.
using Symmetry = unsigned;
constexpr Symmetry kTranspose = 4;
constexpr Symmetry kUpsideDown = 2;
constexpr Symmetry kMirror = 1;
constexpr Symmetry kHalfTurn = kUpsideDown | kMirror;
constexpr Symmetry kQuarterTurn = kTranspose | kMirror;

using Symmetries = std::bitset<8>;
constexpr Symmetries kAllSymmetries = 255;

constexpr Square image(Square square, Symmetry symmetry, int n) {
  if ((symmetry & kTranspose) != 0) square = {square.column, square.row};
  return {(symmetry & kUpsideDown) != 0 ? n - 1 - square.row : square.row,
          (symmetry & kMirror) != 0 ? n - 1 - square.column : square.column};
}

// Those that leave the open squares as they are.
Symmetries symmetriesOf(const Problem& problem);

// Whether swapping left and right leaves the open squares as they are.
bool isMirrorSymmetric(const Problem& problem);

// With rows and columns swapped.
Problem transposed(const Problem& problem);

Problem upsideDown(const Problem& problem);

// Whether none of the solution's images comes before it in lexicographic order.
bool isFirstOfClass(Solution solution, Symmetries symmetries = kAllSymmetries);

}  // namespace nqueens
