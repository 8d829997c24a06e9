// A family of necklaces: its pieces, and their solver.
#pragma once

#include "core/colour/cost.h"
#include "core/colour/v2/family.h"

namespace nqueens::colour {

// `model` must outlive the family.
std::unique_ptr<Family> necklaceFamily(int n, int queens, const CostModel& model);

}  // namespace nqueens::colour
