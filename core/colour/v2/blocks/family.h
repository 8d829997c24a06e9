// A family of blocks: its pieces with their costs, and how to solve them.
#pragma once

#include "core/colour/v2/blocks/solver.h"
#include "core/colour/v2/family.h"

namespace nqueens::colour {

BlockTuning tuningFor(int n, int queens);

// `model` must outlive the family.
std::unique_ptr<Family> blockFamily(int n, int queens, const CostModel& model);

}  // namespace nqueens::colour
