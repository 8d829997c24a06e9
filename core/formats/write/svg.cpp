#include "core/formats/write/svg.h"

#include <algorithm>

#include <fmt/format.h>

namespace nqueens {
namespace {

// All in pixels.
constexpr int kSquare = 24;
constexpr int kGap = 24;
constexpr int kCaption = 32;
constexpr int kSheetWidth = 1100;
constexpr int kNarrowestSheet = 140;

constexpr std::string_view kDefinitions =
    R"(<pattern id="squares" width="48" height="48" patternUnits="userSpaceOnUse">
<rect width="48" height="48" fill="#f0d9b5"/><path d="M24 0h24v24H24zM0 24h24v24H0z" fill="#c49a6c"/>
</pattern>
<path id="blocked" d="M7 7l10 10M17 7L7 17" stroke="#7a5230" stroke-width="2" stroke-linecap="round"/>
)";

}  // namespace

std::string drawSvg(const Board& given, const std::vector<Columns>& solutions, Count firstNumber) {
  const int side = given.size * kSquare;
  const auto boards = static_cast<int>(solutions.size());
  const int perLine = std::max(1, std::min(boards, (kSheetWidth - kGap) / (side + kGap)));
  const int lines = (boards + perLine - 1) / perLine;
  const int width = std::max(kNarrowestSheet, kGap + perLine * (side + kGap));
  const int height = std::max(2 * kGap, kGap + lines * (side + kCaption + kGap));

  std::vector<int> placed(given.size, -1);
  for (const Square queen : given.queens) placed[queen.row] = queen.column;

  std::string svg;
  const auto use = [&](std::string_view shape, Square square, std::string_view extra) {
    svg += fmt::format(R"(<use href="#{}" x="{}" y="{}"{}/>)", shape, square.column * kSquare,
                       square.row * kSquare, extra);
  };
  svg +=
      fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
                  R"(font-family="sans-serif" font-size="13" fill="#1c1c1c">)"
                  "\n<title>Solutions of the {2}-queens puzzle</title>\n<defs>\n{3}{4}",
                  width, height, given.size, kDefinitions, kQueenShape);
  svg += fmt::format(
      R"svg(<g id="board"><rect width="{0}" height="{0}" fill="url(#squares)" stroke="#5b4226"/>)svg", side);
  for (const Square square : allBlocked(given)) use("blocked", square, "");
  svg += R"(<g font-size="10" fill="#555">)";
  for (int line = 0; line < given.size; ++line) {
    const std::string name = squareName({line, line}, given.size);
    const std::size_t rank = name.find_first_of("123456789");
    svg += fmt::format(
        R"(<text x="-3" y="{}" text-anchor="end">{}</text><text x="{}" y="{}" text-anchor="middle">{}</text>)",
        line * kSquare + 16, name.substr(rank), line * kSquare + kSquare / 2, side + 11,
        name.substr(0, rank));
  }
  svg += "</g></g>\n</defs>\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n";

  if (boards == 0) svg += fmt::format("<text x=\"{0}\" y=\"{0}\">No solutions</text>\n", kGap);
  for (int i = 0; i < boards; ++i) {
    svg += fmt::format(R"svg(<g transform="translate({} {})"><use href="#board"/>)svg",
                       kGap + i % perLine * (side + kGap), kGap + i / perLine * (side + kCaption + kGap));
    for (int row = 0; row < given.size; ++row) {
      const Square queen{row, solutions[i][row]};
      use("queen", queen, placed[row] == queen.column ? R"( fill="#0b4f9e")" : "");
    }
    svg += fmt::format("<text x=\"{}\" y=\"{}\" text-anchor=\"middle\">{}</text></g>\n", side / 2,
                       side + kCaption - 3, toString(firstNumber + i));
  }
  return svg + "</svg>\n";
}

}  // namespace nqueens
