// The colour method's slow twin: placements as lists of squares, compared queen by queen.
#pragma once

#include <algorithm>
#include <bit>
#include <random>
#include <vector>

#include "core/base/bits.h"
#include "core/board/board.h"
#include "core/colour/terms/row_sets/row_sets.h"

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

// By [sliced group][probing group].
inline std::vector<std::uint32_t> plainCells(const colour::Colour& of) {
  std::vector<std::vector<Queens>> probes(of.probing.groups);
  for (std::uint32_t group = 0; group < of.probing.groups; ++group) {
    probes[group] = plainGroup(of.probing, group);
  }
  std::vector<std::uint32_t> cells(std::size_t{of.sliced.groups} * of.probing.groups);
  for (std::uint32_t group = 0; group < of.sliced.groups; ++group) {
    for (const Queens& a : plainGroup(of.sliced, group)) {
      for (std::size_t other = 0; other < probes.size(); ++other) {
        for (const Queens& b : probes[other]) {
          cells[group * probes.size() + other] += compatible(a, b) ? 1 : 0;
        }
      }
    }
  }
  return cells;
}

// The placements of a colour in one cell, by backtracking over its rows. Bit i of a set is the board's line
// i.
inline std::uint64_t plainCell(Mask rows, Mask columns, bool black, Mask rising = 0, Mask falling = 0) {
  if (rows == 0) return 1;
  const int row = std::countr_zero(rows);
  const Mask ofColour = Mask{0x55555555} << (row + (black ? 1 : 0)) % 2;
  std::uint64_t count = 0;
  for (Mask open = columns & ofColour & ~(rising >> row) & ~(falling >> (31 - row)); open != 0;
       open &= open - 1) {
    const Mask column = open & -open;
    count += plainCell(rows & (rows - 1), columns ^ column, black, rising | column << row,
                       falling | column << (31 - row));
  }
  return count;
}

// `count` of `width` lines, but for those in `taken`.
inline colour::Lines randomLines(int width, int count, std::mt19937& random, colour::Lines taken = 0) {
  colour::Lines lines = 0;
  while (std::popcount(lines) < count) lines |= 1U << random() % width & ~taken;
  return lines;
}

inline colour::RowSet randomRowSet(const colour::RowSets& rowSets, int n, std::mt19937& random) {
  while (true) {
    if (const auto rowSet = rowSets.find(random() >> (32 - n))) return *rowSet;
  }
}

}  // namespace nqueens::test
