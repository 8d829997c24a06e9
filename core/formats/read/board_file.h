// Reads a file that holds one board: in any form that boards.h reads, or as parameters.
#pragma once

#include <string_view>

#include "core/formats/read/read_board.h"

namespace nqueens {

// Throws InvalidInput, with the line where there is one.
ReadBoard parseBoardFile(std::string_view bytes, const Reading& reading = {});

}  // namespace nqueens
