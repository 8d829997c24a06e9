// The one reader of boards as people and their programs write them. It streams, in linear time.
//
//     text ──▶ phrases ──▶ rows ──▶ grids          cutter, signs, phrase, outline, row, grid
//                    └───▶ numbers ──▶ columns, pairs or squares      lists
#pragma once

#include "core/formats/read/read_board.h"
#include "core/formats/read/text_reader.h"

namespace nqueens {

// The lines that are no part of any board, such as titles and totals.
struct OtherLines {
  std::size_t count = 0;
  std::size_t first = 0;
  std::optional<int> size = {};  // that one of them states, as "N = 8" does
};

// Throws InvalidInput, with the line, at text that looks like a part of a board and makes none.
OtherLines readBoards(ByteSource source, const Reading& reading, const BoardTaker& take);

}  // namespace nqueens
