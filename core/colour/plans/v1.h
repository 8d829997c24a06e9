// The plan colour-v1: a piece for each row set. docs/colour.md explains it, and
//
//     row_sets, conventions   say which terms the sum has,
//     ../lists/               holds each class's placements,
//     ../join/                pairs two lists up, with the dense or the sparse kernel,
//     solver                  puts these together for one row set, and
//     ../cost                 foresees its time and memory.
#pragma once

#include <memory>

#include "core/colour/terms/geometry.h"
#include "core/plan/plan.h"

namespace nqueens::colour {

// For the empty board, n <= kMaxSize. Chunk k is the row sets R with R >> (n - 12) = k.
std::unique_ptr<Plan> plan(int n);

}  // namespace nqueens::colour
