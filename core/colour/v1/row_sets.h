// The terms of the sum: which row sets count, which cells of each, and with what weights. These conventions
// are ColorSplit's, and they fix each chunk's sum.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/colour/geometry.h"

namespace nqueens::colour {

// A colour's two classes, named for their parts in a join.
struct Colour {
  Half sliced;
  Half probing;
};

// A number for each cell: each pair of a sliced and a probing group.
struct Cells {
  std::uint32_t* counts = nullptr;
  std::size_t slicedStride = 0;
  std::size_t probingStride = 1;
};

// One row set, as the lists that it needs.
struct RowSet {
  Colour few = {};       // the colour with fewer queens
  Colour many = {};      // the other one
  bool crossed = false;  // whether the sliced groups of one are the probing groups of the other
  unsigned orbit = 1;    // how many row sets it stands for
  std::uint64_t order = 0;
  int family = 0;
};

class RowSets {
 public:
  explicit RowSets(int n);
  RowSets(const RowSets&) = delete;  // row sets point into it

  // Bit r of `whiteRows` says that the queen of row r is on a white square. Nothing if another row set
  // stands for this one, or if it provably has no solutions.
  [[nodiscard]] std::optional<RowSet> find(std::uint32_t whiteRows) const;

  // Multiplies each count of the colour `few` by its cell's weight, from 0 to 4.
  void weigh(const RowSet& rowSet, const Cells& few) const;

  // For each number of queens, the largest lists that a row set can need: for sizing memory.
  [[nodiscard]] std::vector<RowSet> largest() const;

 private:
  // The column sets of one class, in the order of the groups.
  struct Axis {
    std::vector<Lines> sets;
    std::vector<int> mostMoment;  // among the first i + 1
    std::vector<int> steps;       // the moments that all sets, half of them, a quarter... reach
  };

  // All that depends on the number of white queens on odd rows.
  struct Family {
    std::array<Axis, 2> white;  // by the parity of the columns
    std::array<Axis, 2> black;
    std::array<std::vector<std::uint32_t>, 2> ranks;  // descending
    std::vector<std::uint32_t> folded;                // all ones for each odd column set that stands for two
  };

  [[nodiscard]] Family makeFamily(int k) const;
  [[nodiscard]] Axis makeAxis(std::vector<Lines> sets, int parity) const;
  [[nodiscard]] std::uint32_t rank(Lines lines, int parity) const;
  [[nodiscard]] std::uint64_t order(Lines even, Lines odd) const;
  [[nodiscard]] unsigned orbitIfLeast(std::uint32_t rows) const;
  [[nodiscard]] std::optional<RowSet> make(Lines even, Lines odd, std::uint64_t order) const;
  [[nodiscard]] Lines all(int parity) const { return (1U << lineCount(n_, parity)) - 1; }
  [[nodiscard]] Lines mirrored(Lines lines, int parity) const;

  int n_;
  std::vector<Family> families_;
};

}  // namespace nqueens::colour
