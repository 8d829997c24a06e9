// The few cells whose worth is too large for a block's table. The sparse join counts them instead, for one
// row set at a time and only on the column sets that have such a cell.
#pragma once

#include "core/colour/join/blocks/worth_table.h"

namespace nqueens::colour {

// The worth of the placements of `fuller` in those cells.
Count sumOfOutliers(Colour fuller, std::span<const Outlier> outliers, const Kernels& kernels,
                    const std::stop_token& stop);

}  // namespace nqueens::colour
