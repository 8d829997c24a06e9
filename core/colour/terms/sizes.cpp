#include "core/colour/terms/sizes.h"

#include <algorithm>
#include <bit>

namespace nqueens::colour {

double crowding(const Colour& colour) {
  const int pairs = std::popcount(colour.sliced.rows) * std::popcount(colour.probing.rows);
  return static_cast<double>(pairs) / std::max(colour.sliced.n, 1);
}

ListSizes::ListSizes(int n) {
  // Of the k! ways to match k rows to k columns, each pair of rows spoils a share that depends on how far
  // apart they are. Take those as independent.
  for (const int parity : {kEven, kOdd}) {
    const int width = lineCount(n, parity);
    std::vector<float>& sizes = groupSize_[parity];
    sizes.assign(std::size_t{1} << lineCount(n, kEven), 1);
    for (Lines rows = 1; rows < sizes.size(); ++rows) {
      const Lines others = rows & (rows - 1);
      float size = sizes[others] * static_cast<float>(std::popcount(rows));
      for (Lines rest = others; rest != 0; rest &= rest - 1) {
        const int distance = std::countr_zero(rest) - std::countr_zero(rows);
        if (distance < width) {
          size *= 1 - static_cast<float>(2 * (width - distance)) / static_cast<float>(width * (width - 1));
        }
      }
      sizes[rows] = size;
    }
  }
}

ListSpec ListSizes::withRoomiestRows(ListSpec spec) const {
  const std::vector<float>& sizes = groupSize_[spec.columnParity];
  for (Lines rows = 0; rows < Lines{1} << lineCount(spec.n, spec.rowParity); ++rows) {
    if (std::popcount(rows) == std::popcount(spec.rows) && sizes[rows] > sizes[spec.rows]) spec.rows = rows;
  }
  return spec;
}

}  // namespace nqueens::colour
