// Good trunks for turned blocks. A bracelet is a set of lines with all that turning and reversing make of it.
#pragma once

#include <vector>

#include "core/colour/terms/geometry.h"

namespace nqueens::colour {

// Trunks such that each bracelet of `size` out of `width` lines has a set that contains one of them. Nothing
// where none are listed.
std::vector<Lines> braceletCoverOf(int width, int size);

}  // namespace nqueens::colour
