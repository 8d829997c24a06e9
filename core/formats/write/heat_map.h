// Draws how many solutions have a queen on each square.
#pragma once

#include <string>

#include "nqueens/board.h"

namespace nqueens {

// A whole SVG document. It refers to nothing by name, so several can stand in one notebook.
std::string drawHeatMap(const SquareCounts& counts);

}  // namespace nqueens
