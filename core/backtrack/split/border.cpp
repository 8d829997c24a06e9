// The border split. A symmetry of the board maps its border to itself, so this split can use all eight.

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <vector>

#include "core/backtrack/split/split.h"
#include "core/board/board.h"

namespace nqueens {
namespace {

// The columns of the top and bottom rows' queens, and the rows of the left and right columns' queens.
using Border = std::array<int, 4>;

// A queen in a corner is two of the four. Nothing if they attack each other.
std::optional<std::vector<Square>> queensOf(const Border& border, int edge) {
  std::vector<Square> queens;
  for (const Square queen : {Square{0, border[0]}, {edge, border[1]}, {border[2], 0}, {border[3], edge}}) {
    if (std::find(queens.begin(), queens.end(), queen) != queens.end()) continue;
    for (const Square other : queens) {
      if (attack(queen, other)) return std::nullopt;
    }
    queens.push_back(queen);
  }
  return queens;
}

// The size of the border's orbit if it is the one to search, and else 0. That is the image whose top queen
// is the most central.
unsigned weightOf(const Border& border, int edge) {
  const auto rank = [&](const Border& image) { return std::pair(std::abs(2 * image[0] - edge), image); };
  unsigned fixing = 0;
  Border image = border;
  for (int step = 0; step < 8; ++step) {  // transposing and mirroring in turn visits all 8 symmetries
    const auto [top, bottom, left, right] = image;
    image = step % 2 == 0 ? Border{left, right, top, bottom} : Border{edge - top, edge - bottom, right, left};
    if (rank(image) < rank(border)) return 0;
    if (image == border) ++fixing;
  }
  return 8 / fixing;  // NOLINT(clang-analyzer-core.DivideZero): the last image is the border itself
}

}  // namespace

Split splitBorder(int n) {
  assert(n >= 2);
  Split split(Problem(n), "border-v1");
  for (int top = 0; top < n; ++top) {
    std::vector<int> lines;  // the lines that are no more central than `top`, as weightOf asks
    for (int line = 0; line < n; ++line) {
      if (std::abs(2 * line - n + 1) >= std::abs(2 * top - n + 1)) lines.push_back(line);
    }
    for (const int bottom : lines) {
      for (const int left : lines) {
        for (const int right : lines) {
          const Border border{top, bottom, left, right};
          const unsigned weight = weightOf(border, n - 1);
          if (const auto queens = weight > 0 ? queensOf(border, n - 1) : std::nullopt)
            split.add(*queens, weight);
        }
      }
    }
  }
  return split;
}

}  // namespace nqueens
