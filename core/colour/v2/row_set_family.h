// A family in colour-v1's terms, with a piece for each row set: for odd n, where blocks do not pay.
#pragma once

#include "core/colour/cost.h"
#include "core/colour/v1/row_sets.h"
#include "core/colour/v2/family.h"

namespace nqueens::colour {

// `rowSets` and `model` are of the same n, and must outlive it.
std::unique_ptr<Family> rowSetFamily(int n, int queens, const RowSets& rowSets, const CostModel& model);

}  // namespace nqueens::colour
