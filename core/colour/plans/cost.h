// Foresees the time of joins, in roughly nanoseconds of a whole run. Chunks and shards depend on these costs,
// so they may never change, and they use only arithmetic that IEEE 754 defines to the last bit.
#pragma once

#include <cmath>

#include "core/colour/lists/lists.h"
#include "core/colour/terms/sizes.h"

namespace nqueens::colour {

inline double eighthRoot(double x) { return std::sqrt(std::sqrt(std::sqrt(x))); }

double joinCost(const ListSizes& sizes, const Colour& colour, Join join);

// The cost of a row set with these colours.
double rowSetCost(const ListSizes& sizes, const Colour& lesser, const Colour& fuller);

}  // namespace nqueens::colour
