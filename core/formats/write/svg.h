// Draws solutions as a sheet of chessboards, and counts as a heat map.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/board/board.h"
#include "nqueens/count.h"

namespace nqueens {

// Browsers struggle with more, and nobody looks at them.
constexpr std::size_t kMostSvgBoards = 1000;
constexpr int kWidestSvg = 1000;

// The queen is a shape, so that it needs no chess font. It fills a square of 24 pixels.
constexpr const char* kQueenShape = R"(<g id="queen">
<path d="M6.5 17L3.5 7.5l4.3 5L7.7 5.5l3 6.5L12 4.5l1.3 7.5 3-6.5-.1 7 4.3-5-3 9.5z"/>
<rect x="5.5" y="18" width="13" height="2.8" rx="1"/>
<circle cx="3.5" cy="7" r="1.4"/><circle cx="7.7" cy="5" r="1.4"/><circle cx="12" cy="4" r="1.4"/>
<circle cx="16.3" cy="5" r="1.4"/><circle cx="20.5" cy="7" r="1.4"/>
</g>
)";

// A whole SVG document. The boards show the queens and blocked squares that `given` has. They are numbered
// from `firstNumber`, if there is one.
std::string drawSvg(const Board& given, const std::vector<Columns>& solutions,
                    std::optional<Count> firstNumber);

// A whole SVG document that shows how many solutions have a queen on each square. It refers to nothing by
// name, so several can stand in one notebook.
std::string drawHeatMap(const SquareCounts& counts);

}  // namespace nqueens
