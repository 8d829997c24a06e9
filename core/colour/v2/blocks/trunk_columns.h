// The column sets of one class's trunks, and how each grows into those of a table.
#pragma once

#include <span>
#include <vector>

#include "core/colour/join/kernels.h"

namespace nqueens::colour {

struct TrunkColumns {
  // `sets` are the table's, of `width` lines, and the entries of sets[i] are at places[i] * stride. With
  // `folded`, each of them stands for its mirror image too, and so does each trunk.
  TrunkColumns(int width, std::span<const Lines> sets, std::span<const std::uint16_t> places,
               std::size_t stride, bool folded);

  // All that are a line short of one of the sets. Their order is ascending, in which neighbours share many
  // sets.
  std::vector<Lines> trunks;
  std::vector<SpareColumns> spares;  // of each
};

// The place of each set in ascending order.
std::vector<std::uint16_t> ascendingPlaces(std::span<const Lines> sets);

}  // namespace nqueens::colour
