// The plans colour-v2 and colour-v3, which docs/colour.md explains. They differ in their Rules.
#pragma once

#include <memory>

#include "core/colour/plans/families.h"
#include "core/plan/plan.h"

namespace nqueens::colour {

// A released plan's rules may never change.
struct Rules {
  const char* name;
  Choose choose;
};

constexpr Rules kV2 = {"colour-v2", choiceInV2};
constexpr Rules kV3 = {"colour-v3", choiceInV3};

// The plan for the empty board, n <= kMaxSize. The families' pieces stand in one row, which is cut into
// chunks of equal cost. Tests pass rules of their own, to try each kind on small boards.
std::unique_ptr<Plan> familyPlan(int n, const Rules& rules);

}  // namespace nqueens::colour
