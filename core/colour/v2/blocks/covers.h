// Good trunks for stars. A cover is trunks such that each set of one more line contains one of them.
#pragma once

#include <vector>

#include "core/colour/geometry.h"

namespace nqueens::colour {

// What a symmetry of the board makes of a set of lines. Only one of the two needs a star.
enum class Image { kItself, kMirrored, kComplement };

Lines imageOf(Lines set, int width, Image image);

// A small cover of the sets of `size` out of `width` lines, or of their images. Nothing where none is listed.
std::vector<Lines> coverOf(int width, int size, Image image);

}  // namespace nqueens::colour
