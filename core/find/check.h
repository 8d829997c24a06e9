// The last word on a solution. It shares no code with any search, so that a fault in one cannot hide here
// too.
#pragma once

#include <stop_token>

#include "nqueens/board.h"

namespace nqueens::finding {

// The board must be valid. A few runs on an empty board are checked in constant time and memory.
bool solves(const Columns& columns, const Board& board, const std::stop_token& stop = {});

}  // namespace nqueens::finding
