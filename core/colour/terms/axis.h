// An axis of the cells, and the spread cut as it shortens a colour's lists.
#pragma once

#include <vector>

#include "core/colour/terms/geometry.h"

namespace nqueens::colour {

// The column sets of one class, in the order of the groups.
struct Axis {
  Axis() = default;
  Axis(int n, int parity, std::vector<Lines> inOrder);

  std::vector<Lines> sets;
  std::vector<int> mostMoment;  // Entry i is the largest moment among the first i + 1 sets.
  std::vector<int> steps;       // the moments that all sets, half of them, a quarter... reach
};

// Gives each list the least moment that spread.h asks of it, rounded down to a step so that row sets can
// share the list. Returns false if that leaves the colour no placement.
bool cutBySpread(Colour& colour, const Axis& sliced, const Axis& probing);

// This makes that cut where the moments of the two lists' columns must add up to `needed`.
bool cutBySpread(Colour& colour, const Axis& sliced, const Axis& probing, int needed);

// The rows that let the most column sets through that cut.
Lines outermostLines(int n, int parity, int count);

}  // namespace nqueens::colour
