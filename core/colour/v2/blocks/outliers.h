// The few cells of a block whose count is too large for the worth table. The dense and the sparse join count
// them instead, for one row set at a time and only on the column sets that have such a cell.
#pragma once

#include "core/colour/join/colour_joiner.h"
#include "core/colour/v2/blocks/side.h"

namespace nqueens::colour {

// What a row set's cells with a count of `limit` or more add to its block, with their weights. `outliers` must
// name their column sets.
Count sumOfOutliers(const Blocks& blocks, const Block& block, std::size_t rowSet, const Outliers& outliers,
                    std::uint32_t limit, const CostModel& model, const Kernels& kernels, const std::stop_token& stop);

}  // namespace nqueens::colour
