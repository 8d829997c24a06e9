// Draws solutions as a sheet of chessboards.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/board/board.h"
#include "nqueens/count.h"

namespace nqueens {

// Browsers struggle with more, and nobody looks at them.
constexpr std::size_t kMostSvgBoards = 1000;
constexpr int kWidestSvg = 1000;

// A whole SVG document. The boards are numbered from `firstNumber`, and show the queens and blocked
// squares that `given` has.
std::string drawSvg(const Board& given, const std::vector<Columns>& solutions, Count firstNumber);

}  // namespace nqueens
