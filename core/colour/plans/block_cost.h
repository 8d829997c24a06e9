// Foresees a block's time, without building a list, and cuts it into parts. Chunks depend on all of this, as
// they do on cost.h, and so it keeps to the same arithmetic.
#pragma once

#include "core/colour/join/blocks/table_joiner.h"
#include "core/colour/plans/cost.h"
#include "core/colour/plans/family_pieces.h"
#include "core/colour/terms/blocks/blocks.h"

namespace nqueens::colour {

// No piece of colour-v3 needs a table of more numbers.
constexpr double kMostNumbersOfAPiece = 192 << 20;

// The tables of 32 bits that it is filled from need room too, so a table counts as having at least this many
// row sets.
constexpr double kLeastRowSets = 24;

// One table with its spare join.
struct BlockWork {
  Colour trunks;  // without their column sets
  double cells;
  double rowSets;
  Colour lesser;  // a typical one
  double lesserJoins;
  Mirrors mirrors;
};

double costInV2(const BlockWork& work, const ListSizes& sizes);

// The cost of filling a block's table in colour-v3.
double tableCost(const BlockWork& work, const ListSizes& sizes);
Pieces piecesOf(const BlockWork& work, const ListSizes& sizes, const Cutting& cutting);

// How a piece gets its table. This alone is free to tune.
Panels panelsFor(Part part, Mirrors mirrors, int queens, std::uint32_t place);

class BlockWorks {
 public:
  explicit BlockWorks(const Blocks& blocks);

  [[nodiscard]] BlockWork of(const Block& block) const;

 private:
  const Blocks& blocks_;
  // How many column sets the trunks of some groups have, by the parity and the number of those groups.
  std::array<std::vector<std::uint32_t>, 2> trunkGroups_;
};

}  // namespace nqueens::colour
