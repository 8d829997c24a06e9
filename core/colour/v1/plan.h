// The colour method: counts without visiting the solutions. docs/colour.md explains it, and
//
//     row_sets, spread    say which terms the sum has,
//     placements, lists   hold each class's placements, arranged by clusters,
//     joins               pair two lists up, with the dense or the sparse kernel,
//     solver              puts these together for one row set, and
//     cost                foresees its time and memory.
#pragma once

#include <memory>

#include "core/colour/geometry.h"
#include "core/plan/plan.h"

namespace nqueens::colour {

// For the empty board, n <= kMaxSize. Chunk k is the row sets R with R >> (n - 12) = k.
std::unique_ptr<Plan> plan(int n);

}  // namespace nqueens::colour
