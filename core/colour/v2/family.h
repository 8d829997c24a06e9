// The terms of one family in the plan colour-v2: its blocks, their columns and their weights.
//
// All lines here are those of the colour with more queens, or white's where both have as many. The sets of
// one parity are cut into bundles: a star's sets, or their complements. A bundle's place in the order is its
// rank, and that of its sets and of their symmetric images. Of a term and its transpose, the one whose
// columns have the lower ranks is counted. So a block needs only the front of each axis, and the trunks of
// that front.
#pragma once

#include <array>
#include <vector>

#include "core/colour/v2/stars.h"

namespace nqueens::colour {

struct Bundle {
  std::vector<Lines> sets;
  std::vector<unsigned> weights;  // how many sets each stands for
  std::uint32_t rank = 0;
};

// The row sets that have their even rows from one bundle and their odd rows from another.
struct Block {
  std::array<const Bundle*, 2> bundles;  // by parity
  unsigned orbit = 1;                    // how many blocks it stands for
  std::array<std::uint32_t, 2> groups;   // by parity: how many column sets it needs

  [[nodiscard]] std::size_t rowSets() const {
    return bundles[kEven]->sets.size() * bundles[kOdd]->sets.size();
  }
};

// The column sets of one parity, in ascending order of rank.
struct Axis {
  std::vector<Lines> sets;
  std::vector<Lines> complements;  // the other colour's
  std::vector<std::uint32_t> ranks;
};

class Family {
 public:
  // White has k queens on odd rows. For even n it is the colour with more, and this is black's family too.
  // Each class of that colour must have a queen.
  Family(int n, int k, int mostSpares);
  Family(const Family&) = delete;  // blocks point into it

  [[nodiscard]] int n() const { return n_; }
  [[nodiscard]] int k() const { return k_; }
  [[nodiscard]] bool blackHasMore() const { return blackHasMore_; }
  [[nodiscard]] bool isLevel() const { return 4 * k_ == n_; }

  // Whether the odd axis has only one of two mirrored sets. A cell is then worth the same as its mirror
  // image.
  [[nodiscard]] bool isFolded() const { return n_ % 2 == 1; }

  [[nodiscard]] const Axis& axis(int parity) const { return axes_[parity]; }

  // Blocks lie in strips, each with one bundle in common. Those with the most columns come first.
  [[nodiscard]] std::uint32_t stripCount() const;
  [[nodiscard]] std::uint32_t blocksIn(std::uint32_t strip) const;
  [[nodiscard]] Block block(std::uint32_t strip, std::uint32_t place) const;

  // Of a block's cell whose column sets have these ranks: 2, or 1 where its transpose counts too, or 0.
  static unsigned weight(const Block& block, std::uint32_t rank, std::uint32_t otherRank);

 private:
  void cutForEvenSize(int mostSpares);
  void cutForOddSize(int mostSpares);

  int n_;
  int k_;
  bool blackHasMore_;
  std::array<std::vector<Bundle>, 2> bundles_;
  std::array<Axis, 2> axes_;
};

}  // namespace nqueens::colour
