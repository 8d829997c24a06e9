// Sets of lines, turned as on a ring.
#pragma once

#include <algorithm>
#include <bit>
#include <tuple>
#include <vector>

#include "core/base/bits.h"
#include "core/colour/terms/geometry.h"

namespace nqueens::colour {

// The same lines, with the first `times` lines moved behind the last.
constexpr std::uint32_t turned(std::uint32_t lines, int times, int width) {
  return width == 0 ? 0 : (Mask{lines} << width | lines) >> times % width & allLines(width);
}

// Visits what turning and reversing make of some lines. In the level family the two colours can also swap
// places, which complements the lines.
template <class Visit>
void forEachImage(std::uint32_t lines, int width, bool level, Visit visit) {
  for (const std::uint32_t start : {lines, static_cast<std::uint32_t>(reversed(lines, width))}) {
    for (int times = 0; times < std::max(width, 1); ++times) {
      const std::uint32_t image = turned(start, times, width);
      visit(image);
      if (level) visit(image ^ allLines(width));
    }
  }
}

// All sets of `size` out of `width` lines, each with its images. Those in `order` come first.
inline std::vector<std::vector<Lines>> setsByImages(int width, int size, bool level,
                                                    std::vector<Lines> order = {}) {
  std::vector<std::vector<Lines>> all;
  std::vector<bool> seen(std::size_t{1} << width);
  for (const Lines set : subsets(width, size)) order.push_back(set);
  for (const Lines first : order) {
    if (seen[first]) continue;
    std::vector<Lines>& images = all.emplace_back();
    forEachImage(first, width, level, [&](Lines set) {
      if (!seen[set]) images.push_back(set);
      seen[set] = true;
    });
  }
  return all;
}

// A colour's rows in one turn, moved to where its lists are built: as high up as they go, the class that
// began on even rows again on even ones, and upside down if that gives the sliced class the lesser rows. So
// one shape always has the same lists.
inline std::uint32_t shapeOf(std::uint32_t rows, int turn, int n, int slicedParity) {
  const std::uint32_t onBoard = turned(rows, turn, n);
  if (onBoard == 0) return 0;
  const std::uint32_t shape = onBoard >> std::countr_zero(onBoard);
  const int height = std::bit_width(shape);
  const int top = (turn + std::countr_zero(onBoard)) % 2;
  const auto choice = [&](std::uint32_t lines, int parity) {
    return std::tuple(parity, linesOfParity(lines << parity, slicedParity), lines << parity);
  };
  return std::get<2>(std::min(choice(shape, top), choice(reversed(shape, height), (top + height - 1) % 2)));
}

}  // namespace nqueens::colour
