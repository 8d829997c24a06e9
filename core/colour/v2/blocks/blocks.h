// The terms of a family as blocks, for the spare join.
//
// All lines here are the fuller colour's, or white's where both have as many. The sets of one parity are cut
// into bundles: a star's sets, or their complements. A bundle's place in the order is its rank (see ranks.h),
// and that of its sets and of their images.
#pragma once

#include <array>
#include <vector>

#include "core/colour/v2/blocks/stars.h"
#include "core/colour/v2/ranks.h"

namespace nqueens::colour {

struct Bundle {
  std::vector<Lines> sets;
  std::uint32_t rank = 0;
};

// The row sets that have their even rows from one bundle and their odd rows from another.
struct Block {
  std::array<std::span<const Lines>, 2> rows;  // by parity
  Ranks ranks;
  unsigned orbit = 1;                   // how many blocks it stands for
  std::array<std::uint32_t, 2> groups;  // by parity: how many column sets it needs

  [[nodiscard]] std::size_t rowSets() const { return rows[kEven].size() * rows[kOdd].size(); }

  // Two blocks, each with half of the larger bundle. It must have two row sets or more.
  [[nodiscard]] std::array<Block, 2> halves() const;

  // By parity.
  [[nodiscard]] std::array<Lines, 2> rowsOf(std::size_t rowSet) const { return {rows[kEven][rowSet / rows[kOdd].size()], rows[kOdd][rowSet % rows[kOdd].size()]}; }
};

class Blocks {
 public:
  // Each class of the fuller colour must have a queen.
  Blocks(int n, int queens);
  Blocks(const Blocks&) = delete;  // blocks point into it

  [[nodiscard]] int n() const { return n_; }
  [[nodiscard]] bool isLevel() const { return 2 * queens_ == n_; }

  // Whether the odd axis has only one of two mirrored sets. A cell is then worth the same as its mirror
  // image.
  [[nodiscard]] bool isFolded() const { return n_ % 2 == 1; }

  // Those with the most columns come first.
  [[nodiscard]] std::uint32_t size() const { return stripStarts_.back(); }
  [[nodiscard]] Block at(std::uint32_t place) const;

  // How many row sets one of a block's stands for: 1 or 2.
  [[nodiscard]] unsigned weight(const Block& block, std::size_t rowSet) const { return foldedWeight(block.rowsOf(rowSet)[kOdd]); }

  // The same for a probing group.
  [[nodiscard]] unsigned columnWeight(std::uint32_t group) const { return foldedWeight(axes_[1 - slicedParity()].sets[group]); }

  // Of the column sets of one parity.
  [[nodiscard]] std::span<const std::uint32_t> ranks(int parity) const { return axes_[parity].ranks; }

  // What the transposition gives the probing groups, beside one sliced group.
  [[nodiscard]] Weights weights(const Block& block, std::uint32_t slicedGroup) const;

  // A colour's lists for one of a block's row sets, given by its own rows of each parity.
  [[nodiscard]] Colour lists(const Block& block, bool fuller, std::array<Lines, 2> rows) const;

 private:
  struct RankedAxis {
    std::vector<Lines> sets;
    std::vector<Lines> complements;  // the other colour's
    std::vector<std::uint32_t> ranks;
  };

  void cutForEvenSize();
  void cutForOddSize();

  [[nodiscard]] unsigned foldedWeight(Lines odd) const;

  // Of the sliced columns. It lets the dense joins share their sliced lists: for odd n those have all groups,
  // and for even n their own rows say how many.
  [[nodiscard]] int slicedParity() const { return isFolded() ? kEven : kOdd; }

  int n_;
  int queens_;
  std::array<std::vector<Bundle>, 2> bundles_;
  std::array<RankedAxis, 2> axes_;
  std::vector<std::uint32_t>
      stripStarts_;  // a strip is the blocks that share the bundle with the higher rank
};

}  // namespace nqueens::colour
