// The terms of a family as turned blocks, for even n. Such a block is some necklaces that share a trunk.
//
// A trunk keeps its shape until one of its own rows goes over the edge. So one spare join serves all turns in
// which the board's edge lies in one gap between two of its rows. A spare row in that gap has two places, and
// a lane for each. With T for the trunk's rows and s for a spare one:
//
//     necklace          T T . s . T T . s .
//     the gap               - - -
//     one lane              . s . T T . s . T T              the edge is above that spare row
//     another                   . T T . s . T T . s          it is below
#pragma once

#include <span>
#include <vector>

#include "core/colour/terms/necklaces/even.h"

namespace nqueens::colour {

struct TurnedBlock {
  // The same block with only a stretch of its necklaces.
  [[nodiscard]] TurnedBlock with(Part some) const {
    return {trunk, necklaces.first(some.end(necklaces.size())).subspan(some.first(necklaces.size()))};
  }

  std::uint32_t trunk;  // its rows on the board
  std::span<const Necklace> necklaces;
};

// One shape of a necklace's fuller colour.
struct Lane {
  std::size_t necklace;  // its place in the block
  Turns turns;
  int spares[2];  // the spare rows as lines of a class, by their columns' parity; they may be below the board
};

class TurnedBlocks {
 public:
  // The level family has no blocks. Each class of the fuller colour must have two queens.
  TurnedBlocks(int n, int queens);

  [[nodiscard]] const EvenNecklaces& necklaces() const { return necklaces_; }

  // The number of blocks, and the block at each place. The blocks that need the most column sets come first.
  [[nodiscard]] std::uint32_t size() const { return trunks_.size(); }
  [[nodiscard]] TurnedBlock at(std::uint32_t place) const {
    return {trunks_[place], std::span(members_).subspan(starts_[place], starts_[place + 1] - starts_[place])};
  }

  // Gap g is below the trunk's row g, from 0.
  [[nodiscard]] std::uint32_t gaps() const { return queens_ - 2; }
  [[nodiscard]] int heightOf(const TurnedBlock& block, std::uint32_t gap) const;  // in rows

  // The lanes of a gap that the spread cut leaves, in the order of their necklaces and turns.
  [[nodiscard]] std::vector<Lane> lanes(const TurnedBlock& block, std::uint32_t gap) const;

  // The trunk's rows with that gap at the top of the board, and the column sets that the necklaces need. The
  // odd columns are sliced, since EvenNecklaces::worth has each of their groups in one piece.
  [[nodiscard]] Colour columns(const TurnedBlock& block, std::uint32_t gap) const;

 private:
  [[nodiscard]] int topOf(const TurnedBlock& block, std::uint32_t gap) const;

  int n_;
  int queens_;
  std::vector<Lines> cover_;
  EvenNecklaces necklaces_;
  std::vector<std::uint32_t> trunks_;
  std::vector<Necklace> members_;
  std::vector<std::size_t> starts_;  // where each block's members begin, and the last ones end
};

}  // namespace nqueens::colour
