// The colour method's slow twin: placements as lists of squares, compared queen by queen.
#pragma once

#include <algorithm>
#include <bit>
#include <random>
#include <vector>

#include "core/board/attacks.h"
#include "core/colour/v1/row_sets.h"

namespace nqueens::test {

using Queens = std::vector<Square>;

inline bool compatible(const Queens& a, const Queens& b) {
  for (const Square x : a) {
    for (const Square y : b) {
      if (attack(x, y)) return false;
    }
  }
  return true;
}

inline std::vector<int> linesOf(colour::Lines lines, int parity) {
  std::vector<int> result;
  for (; lines != 0; lines &= lines - 1) result.push_back(2 * std::countr_zero(lines) + parity);
  return result;
}

// Tries every permutation of the group's columns. It knows nothing of the spread cut.
inline std::vector<Queens> plainGroup(const colour::ListSpec& spec, std::uint32_t group) {
  const std::vector<int> rows = linesOf(spec.rows, spec.rowParity);
  std::vector<int> columns = linesOf((*spec.columnSets)[group], spec.columnParity);
  std::vector<Queens> placements;
  do {
    Queens queens;
    for (std::size_t i = 0; i < rows.size() && compatible({{rows[i], columns[i]}}, queens); ++i) {
      queens.push_back({rows[i], columns[i]});
    }
    if (queens.size() == rows.size()) placements.push_back(queens);
  } while (std::next_permutation(columns.begin(), columns.end()));
  return placements;
}

inline colour::RowSet randomRowSet(const colour::RowSets& rowSets, int n, std::mt19937& random) {
  while (true) {
    if (const auto rowSet = rowSets.find(random() >> (32 - n))) return *rowSet;
  }
}

}  // namespace nqueens::test
