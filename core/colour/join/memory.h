// Foresees the memory of the joins. It is free to tune, since no piece depends on it.
#pragma once

#include <cmath>
#include <functional>
#include <span>

#include "core/colour/terms/sizes.h"
#include "core/plan/plan.h"

namespace nqueens::colour {

// A list of more placements is built and joined in volumes. Longer lists cluster a little better, but this
// many keep a thread to about 2 GB at any n.
constexpr double kLongestList = 24e6;

// A generous guess at the most placements that a list can have.
double mostPlacements(const ListSizes& sizes, const ListSpec& spec);

// How many volumes keep a list to `longestList` placements, as far as a key of the Store has room for them.
std::uint32_t volumesOf(const ListSizes& sizes, const ListSpec& spec, double longestList);

// The memory for row sets whose lists are no larger than those of `largest`, where each pair is the lesser
// colour and the fuller one. A piece has at most `mostCells` of their cells.
MemoryNeed memoryFor(const ListSizes& sizes, std::span<const std::array<Colour, 2>> largest,
                     double longestList, double mostCells = INFINITY);

// Where memory is short, volumes and tables shrink to a half or a quarter of their size. Each halving
// costs time, and leaves more of the memory in what does not shrink. This gives the largest such scale at
// which a solver keeps to the allowance, or else comes close to the least that it can do with.
double scaleFor(std::size_t allowance, const std::function<MemoryNeed(double scale)>& needAt);

}  // namespace nqueens::colour
