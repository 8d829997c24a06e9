// The plans colour-v2 and colour-v3, which docs/colour.md explains. They differ in their Rules.
#pragma once

#include <memory>

#include "core/colour/plans/families.h"
#include "core/plan/plan.h"

namespace nqueens::colour {

// A released plan's rules may never change.
struct Rules {
  const char* name;
  KindOf kindOf;
  int largestSizeInParts;  // beyond it no piece is cut
};

extern const Rules kV2;
extern const Rules kV3;  // a draft, which the catalogue does not offer, so that no journal rests on it

// For the empty board, n <= kMaxSize. The families' pieces stand in one row, which is cut into chunks of
// equal cost. Tests pass rules of their own, to try each kind on small boards.
std::unique_ptr<Plan> familyPlan(int n, const Rules& rules);

}  // namespace nqueens::colour
