// The plan colour-v2, which docs/colour.md explains. families.h says of which kind each family's pieces are.
#pragma once

#include <memory>

#include "core/colour/plans/families.h"
#include "core/plan/plan.h"

namespace nqueens::colour::v2 {

// For the empty board, n <= kMaxSize. The families' pieces stand in one row, which is cut into chunks of
// equal cost. Tests pass another `kindOf`, to try each kind on small boards.
std::unique_ptr<Plan> plan(int n, KindOf kindOf = fastestKind);

}  // namespace nqueens::colour::v2
