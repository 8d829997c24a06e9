// Reads a file that holds one board: a grid, or a CSPLib parameter file for problem 79 or 80.
#pragma once

#include <string_view>

#include "core/board/board.h"

namespace nqueens {

// Throws InvalidInput, with the line where there is one.
Board parseBoardFile(std::string_view bytes);

}  // namespace nqueens
