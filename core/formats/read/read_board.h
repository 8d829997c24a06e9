// What the readers of boards are told, and what they give.
#pragma once

#include <array>
#include <functional>

#include "core/board/board.h"
#include "core/formats/read/signs.h"

namespace nqueens {

enum class Shape { kGrid, kColumns, kPairs, kSquares };

// The shapes, as --as names them.
inline constexpr std::array kShapeNames = {"grid", "columns", "pairs", "squares"};

struct Reading {
  // Each row should then have a queen, which settles some doubts: `*` may be one, and an empty row is none.
  bool wantsSolutions = false;
  std::optional<Legend> legend = {};
  std::optional<int> size = {};     // A list of queens needs it, unless the file states it.
  std::optional<Shape> shape = {};  // Every board must have it, and no other is then thought of.
};

// How a board was written down.
struct Form {
  Shape shape = Shape::kGrid;
  int first = 0;                // the number of the first row and column
  std::string queenSigns = {};  // the signs that a grid has, after `simplify`
  std::string blockedSigns = {};
  bool isInTable = false;  // a head above it and a number before it were passed over
  bool isColumnFirst = false;
};

struct ReadBoard {
  Board board;
  Form form = {};
  std::size_t line = 0;                   // where it begins
  std::optional<std::string> fault = {};  // why it cannot be made a Board
  const char* doubt = nullptr;            // why it may be a board of the next size, with a fault
  bool isSizeStated = false;
};

using BoardTaker = std::function<void(ReadBoard&)>;

// Says how a board was read, such as "8 x 8, 1 queen, 13 blocked by '*'", or for a solution "8 x 8, as each
// row's column, from 1".
std::string describe(const ReadBoard& read, const Reading& reading);

}  // namespace nqueens
