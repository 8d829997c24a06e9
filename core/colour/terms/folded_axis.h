// Leaves out the cells that are mirror images of others, for even n.
//
// A colour's count stays the same when its columns are mirrored about any column. Where the board's
// first column is free, one such mirror keeps them all on the board:
//
//     column        0 1 2 3 4 5 6 7       0 1 2 3 4 5 6 7
//     even set      . . E . . . E .  ->   . . E . . . E .     its partner: mirrored about column 4
//     odd set       . O . O . . . .  ->   . . . . . O . O     reversed
//
// So of two partners only one needs a list. The odd sets have partners likewise, where the last column is
// free. A cell that is left out on one axis may turn into one that is left out on the other, but two such
// mirrors move it along the board, so it comes to a kept cell before the edge. About 60% of the cells are
// kept.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/colour/terms/geometry.h"

namespace nqueens::colour {

// A set that has no partner is its own.
Lines partnerOf(Lines set, int parity, int n);
bool isKeptSet(Lines set, int parity, int n);

class FoldedAxis;

// Some rows and the first columns of a table that has all cells. Both hold every image of their sets.
struct Strip {
  const FoldedAxis& columnAxis;
  std::uint32_t firstRow = 0;
  std::uint32_t endRow = 0;
  std::uint32_t columns = 0;
  std::uint32_t* numbers = nullptr;

  [[nodiscard]] std::uint32_t* row(std::uint32_t group) const {
    return numbers + std::size_t{group - firstRow} * columns;
  }
};

// It serves either axis: group i of the odd one must be the set i, reversed. A folded table has the kept
// groups alone, and a probing stride of 1.
class FoldedAxis {
 public:
  // At most this many cells are images of each other: a colour with half of the columns has 15 places or
  // fewer on the board.
  static constexpr std::uint32_t kMostImages = 16;

  // The sets of even columns, by group. With each, its reverse and its partner must be among them.
  FoldedAxis(int n, std::span<const Lines> sets);

  // The groups that need a list, in ascending order.
  [[nodiscard]] std::span<const std::uint16_t> kept() const { return kept_; }
  [[nodiscard]] std::uint32_t keptBefore(std::uint32_t group) const { return keptBefore_[group]; }

  // Gives each cell the number of the kept cell that it is an image of. This axis is that of the rows.
  void unfold(const Cells& folded, const Strip& strip) const;

  // Gives each kept cell the sum of its images' numbers, and spoils the strip. It is for a colour that has at
  // least half of the columns. Throws std::overflow_error if a sum might not fit.
  void fold(const Strip& strip, const Cells& folded) const;

 private:
  [[nodiscard]] bool isKept(std::uint32_t group) const { return keptBefore_[group + 1] > keptBefore_[group]; }
  static std::span<const std::uint16_t> keptIn(const Strip& strip) {
    return strip.columnAxis.kept().first(strip.columnAxis.keptBefore_[strip.columns]);
  }

  // Calls link(cell, image) for each cell of a row that is left out, with an image that is nearer to a kept
  // one.
  template <class Link>
  void forEachLink(const Strip& strip, std::uint32_t row, Link link) const;

  struct LeftOut {
    std::uint16_t group;
    std::uint16_t partner;
  };

  std::vector<std::uint16_t> reverse_;  // by group
  std::vector<std::uint16_t> partner_;  // by group; one without a partner is its own
  std::vector<std::uint16_t> kept_;
  std::vector<LeftOut> leftOut_;
  std::vector<std::uint16_t> keptBefore_;
  std::vector<std::uint16_t> order_;  // Each row comes after the one that it is linked to.
};

}  // namespace nqueens::colour
