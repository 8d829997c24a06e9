// Good trunks for stars. A cover is trunks such that each set of one more line contains one of them.
#pragma once

#include <vector>

#include "core/colour/terms/geometry.h"

namespace nqueens::colour {

// A small cover of the sets of `size` out of `width` lines; or if `reflected`, of one of each two mirrored
// sets. Nothing where none is listed.
std::vector<Lines> coverOf(int width, int size, bool reflected);

// A bracelet is a set of lines with all that turning and reversing make of it. For turned blocks, this gives
// trunks such that each bracelet of `size` out of `width` lines has a set that contains one of them. It is
// empty where none are listed.
std::vector<Lines> braceletCoverOf(int width, int size);

}  // namespace nqueens::colour
