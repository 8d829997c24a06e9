// The few cells whose worth is too large for a block's table. A worth is written in digits that a table has
// room for. Each digit gets a further spare join, which has only the column sets of the cells that need it.
#pragma once

#include "core/colour/join/blocks/worth_table.h"

namespace nqueens::colour {

// As StarJoiner::sum, for a table that has only the outliers and stands for no other cells. A digit has
// `bits`.
Count sumOfOutliers(StarJoiner& joiner, const Colour& columns, std::span<const SpareRows> rowSets,
                    std::span<const Outlier> outliers, int bits, const Trunks& wanted,
                    const std::stop_token& stop);

}  // namespace nqueens::colour
