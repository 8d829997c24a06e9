// Foresees the memory of the joins. It is free to tune, since no piece depends on it.
#pragma once

#include <span>

#include "core/colour/terms/sizes.h"
#include "core/plan/plan.h"

namespace nqueens::colour {

// A list of more placements is built and joined in volumes. Longer lists cluster a little better, but this
// many keep a thread to about 2 GB at any n.
constexpr double kLongestList = 24e6;

// A generous guess at the most placements that a list can have.
double mostPlacements(const ListSizes& sizes, const ListSpec& spec);

// For row sets whose lists are no larger than these: each is the lesser colour and the fuller one.
MemoryNeed memoryFor(const ListSizes& sizes, std::span<const std::array<Colour, 2>> largest,
                     double longestList = kLongestList);

}  // namespace nqueens::colour
