// Foresees a block's time, without building a list.
#pragma once

#include "core/colour/plans/cost.h"
#include "core/colour/terms/blocks/blocks.h"

namespace nqueens::colour {

// The cost of a table, and of the spare join that has the lists `fuller` for its trunks.
double withSpareJoin(double table, const ListSizes& sizes, const Colour& fuller, double rowSets,
                     double cells);

class BlockCosts {
 public:
  BlockCosts(const Blocks& blocks, const ListSizes& sizes);

  // Roughly nanoseconds. Chunks depend on it, as they do on those of cost.h, and so it keeps to the same
  // arithmetic.
  [[nodiscard]] double of(const Block& block) const;

  // The lists of its spare join, without their column sets.
  [[nodiscard]] Colour trunks(const Block& block) const;

 private:
  const Blocks& blocks_;
  const ListSizes& sizes_;
  // By parity and number of groups: how many column sets their trunks have.
  std::array<std::vector<std::uint32_t>, 2> trunkGroups_;
};

}  // namespace nqueens::colour
