// The eight symmetries of the board, applied to problems and to solutions.
#pragma once

#include <bitset>
#include <string_view>

#include "core/board/solutions.h"
#include "nqueens/board.h"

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

// The symmetry that a turn is. That of no turn moves nothing.
constexpr Symmetry symmetryOf(Turn turn) {
  return turn == Turn::kHalf ? kHalfTurn : turn == Turn::kQuarter ? kQuarterTurn : 0;
}

// How many times the turn is made until the board is as it was.
constexpr int periodOf(Turn turn) { return turn == Turn::kHalf ? 2 : turn == Turn::kQuarter ? 4 : 1; }

// "half" or "quarter", as users and journals name it.
constexpr std::string_view nameOf(Turn turn) { return turn == Turn::kHalf ? "half" : "quarter"; }

// The other way round. Throws InvalidInput.
Turn parseTurn(std::string_view name);

// The board with those queens added that a solution must have if the turn leaves it unchanged.
Board withTurnedQueens(Board board, Turn turn);

// The symmetries that leave the open squares as they are.
Symmetries symmetriesOf(const Problem& problem);

// The same problem, with rows and columns swapped.
Problem transposed(const Problem& problem);

Problem upsideDown(const Problem& problem);

// Whether none of the solution's images comes before it in lexicographic order.
bool isFirstOfClass(Solution solution, Symmetries symmetries = kAllSymmetries);

}  // namespace nqueens
