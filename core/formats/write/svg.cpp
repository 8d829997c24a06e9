#include "core/formats/write/svg.h"

#include <algorithm>

#include <fmt/format.h>

namespace nqueens {
namespace {

// All in pixels.
constexpr int kSquare = 24;
constexpr int kGap = 24;
constexpr int kCaption = 20;
constexpr int kSheetWidth = 1100;
constexpr int kNarrowestSheet = 140;

// The queen is a shape, so that it needs no chess font. It fills a square.
constexpr std::string_view kDefinitions =
    R"(<pattern id="squares" width="48" height="48" patternUnits="userSpaceOnUse">
<rect width="48" height="48" fill="#f0d9b5"/><path d="M24 0h24v24H24zM0 24h24v24H0z" fill="#c49a6c"/>
</pattern>
<g id="queen">
<path d="M6.5 17L3.5 7.5l4.3 5L7.7 5.5l3 6.5L12 4.5l1.3 7.5 3-6.5-.1 7 4.3-5-3 9.5z"/>
<rect x="5.5" y="18" width="13" height="2.8" rx="1"/>
<circle cx="3.5" cy="7" r="1.4"/><circle cx="7.7" cy="5" r="1.4"/><circle cx="12" cy="4" r="1.4"/>
<circle cx="16.3" cy="5" r="1.4"/><circle cx="20.5" cy="7" r="1.4"/>
</g>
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
                  "\n<title>Solutions of the {2}-queens puzzle</title>\n<defs>\n{3}",
                  width, height, given.size, kDefinitions);
  svg += fmt::format(
      R"svg(<g id="board"><rect width="{0}" height="{0}" fill="url(#squares)" stroke="#5b4226"/>)svg", side);
  for (const Square square : allBlocked(given)) use("blocked", square, "");
  svg += "</g>\n</defs>\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n";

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
