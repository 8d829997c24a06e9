#include "core/formats/write/svg.h"

#include <algorithm>

#include "core/formats/write/svg_parts.h"

namespace nqueens {
namespace {

using svg::at;
using svg::attribute;
using svg::label;

// All in pixels.
constexpr int kSquare = 24;
constexpr int kGap = 24;
constexpr int kCaption = 32;
constexpr int kSheetWidth = 1100;
constexpr int kNarrowestSheet = 140;

constexpr const char* kDefinitions =
    R"(<pattern id="squares" width="48" height="48" patternUnits="userSpaceOnUse">
<rect width="48" height="48" fill="#f0d9b5"/><path d="M24 0h24v24H24zM0 24h24v24H0z" fill="#c49a6c"/>
</pattern>
<path id="blocked" d="M7 7l10 10M17 7L7 17" stroke="#7a5230" stroke-width="2" stroke-linecap="round"/>
)";

std::string shapeOn(const std::string& shape, Square square, const std::string& style = "") {
  return "<use href=\"#" + shape + "\"" + at(square.column * kSquare, square.row * kSquare) + style + "/>";
}

// All but the queens.
std::string drawSquares(const Board& board) {
  const int side = board.size * kSquare;
  std::string svg = "<g id=\"board\"><rect" + attribute("width", side) + attribute("height", side) +
                    R"svg( fill="url(#squares)" stroke="#5b4226"/>)svg";
  for (const Square square : allBlocked(board)) svg += shapeOn("blocked", square);
  svg += R"(<g font-size="10" fill="#555">)";
  for (int line = 0; line < board.size; ++line) {
    svg += label(-3, line * kSquare + 16, "end", std::to_string(board.size - line));
    svg += label(line * kSquare + kSquare / 2, side + 11, "middle", fileName(line));
  }
  return svg + "</g></g>\n";
}

}  // namespace

std::string drawSvg(const Board& given, const std::vector<Columns>& solutions,
                    std::optional<Count> firstNumber) {
  const int side = given.size * kSquare;
  const int caption = firstNumber ? kCaption : 0;
  const auto boards = static_cast<int>(solutions.size());
  const int perLine = std::max(1, std::min(boards, (kSheetWidth - kGap) / (side + kGap)));
  const int lines = (boards + perLine - 1) / perLine;
  const int width = std::max(kNarrowestSheet, kGap + perLine * (side + kGap));
  const int height = std::max(2 * kGap, kGap + lines * (side + caption + kGap));

  const std::vector<int> placed = placedColumns(given.queens, given.size);

  std::string svg = svg::opening(width, height, "The " + std::to_string(given.size) + "-queens puzzle") +
                    "<defs>\n" + kDefinitions + kQueenShape + "</defs>\n";
  if (boards == 0) svg += label(kGap, kGap, "start", "No solutions");
  for (int i = 0; i < boards; ++i) {
    svg += "<g transform=\"translate(" + std::to_string(kGap + i % perLine * (side + kGap)) + " " +
           std::to_string(kGap + i / perLine * (side + caption + kGap)) + ")\">";
    // The first board is drawn in place. So a lone board refers to no name that another picture in a notebook
    // has for other squares.
    svg += i == 0 ? drawSquares(given) : R"(<use href="#board"/>)";
    for (int row = 0; row < given.size; ++row) {
      const int column = solutions[i][row];
      if (column >= 0 && column != placed[row]) svg += shapeOn("queen", {row, column});
      if (placed[row] >= 0) svg += shapeOn("queen", {row, placed[row]}, R"( fill="#0b4f9e")");
    }
    if (firstNumber) svg += label(side / 2, side + kCaption - 3, "middle", toString(*firstNumber + i));
    svg += "</g>\n";
  }
  return svg + "</svg>\n";
}

}  // namespace nqueens
