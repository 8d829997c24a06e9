// A family of necklaces: its pieces, and their solver.
#pragma once

#include "core/colour/cost.h"
#include "core/colour/v2/family.h"

namespace nqueens::colour {

// For even n from 2. Each necklace is cut into `arcs` pieces, each with some of the fuller colour's shapes.
// That makes pieces shorter, and repeats one join of the other colour for each. `model` must outlive the
// family.
std::unique_ptr<Family> necklaceFamily(int n, int queens, int arcs, const CostModel& model);

}  // namespace nqueens::colour
