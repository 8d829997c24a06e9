// Cuts all sets of k lines into stars. A star is the sets that are a trunk of k - 1 lines and one spare line.
//
// What these functions return decides the terms of the plan colour-v2, so it may never change.
#pragma once

#include <functional>
#include <vector>

#include "core/colour/geometry.h"

namespace nqueens::colour {

struct Star {
  Lines trunk = 0;
  Lines spares = 0;

  [[nodiscard]] std::vector<Lines> sets() const;
};

// Another set that a symmetry makes of a set, or the set itself. Only one of the two needs a star.
using Image = std::function<Lines(Lines)>;

// Few stars, of at most `mostSpares` sets. Each set of `size` out of `width` lines, or else its image, is in
// exactly one. They are ordered so that the first ones have few trunks in all: see Family.
std::vector<Star> cutIntoStars(int width, int size, int mostSpares, const Image& image);

// Stars that hold each of a few sets exactly once. The sets must have the same size, of at least 1.
std::vector<Star> starsOf(std::vector<Lines> sets);

}  // namespace nqueens::colour
