// The plan colour-v2. docs/colour.md explains it, and
//
//     families        says of which kind each family's pieces are:
//       blocks/       many row sets that one spare join counts together,
//       necklaces/    row sets that share their colours' shapes, or
//       row_set_family   single row sets, as in colour-v1.
//     ranks           halves the work of the first two by transposition.
#pragma once

#include <memory>

#include "core/colour/v2/families.h"
#include "core/plan/plan.h"

namespace nqueens::colour::v2 {

// For the empty board, n <= kMaxSize. The families' pieces stand in one row, which is cut into chunks of
// equal cost. Tests pass another `kindOf`, to try each kind on small boards.
std::unique_ptr<Plan> plan(int n, KindOf kindOf = fastestKind);

}  // namespace nqueens::colour::v2
