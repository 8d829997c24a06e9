// Cuts all sets of k lines into stars. A star is the sets that are a trunk of k - 1 lines and one spare line.
#pragma once

#include <vector>

#include "core/colour/v2/blocks/covers.h"

namespace nqueens::colour {

struct Star {
  Lines trunk = 0;
  Lines spares = 0;

  [[nodiscard]] std::vector<Lines> sets() const;
};

constexpr int kMostSpares = 8;

// Each set of `size` out of `width` lines, or else its image, is in exactly one of these stars. They are few,
// and ordered so that the sets of the first ones are made from few trunks. They decide the terms of the plan
// colour-v2, so they may never change.
std::vector<Star> cutIntoStars(int width, int size, Image image);

// Stars that hold each of a few sets exactly once. The sets must have the same size, of at least 1.
std::vector<Star> starsOf(std::vector<Lines> sets);

}  // namespace nqueens::colour
