// One colour of a block: its row sets, the spare joins that cover them, and where the table has their
// numbers.
#pragma once

#include "core/colour/v2/blocks/blocks.h"
#include "core/colour/v2/blocks/pass_joiner.h"
#include "core/colour/v2/blocks/worth_table.h"

namespace nqueens::colour {

class Side {
 public:
  Side(const Blocks& blocks, const Block& block, bool fuller);

  // Row sets are numbered by their even rows, and then by their odd ones.
  [[nodiscard]] Colour lists(std::size_t rowSet) const;

  // A bundle that is a star takes one pass. Its complements are stars of two sets each.
  [[nodiscard]] std::vector<Pass> passes() const;

  // One row set after another.
  [[nodiscard]] Layout denseLayout() const;

  // One pass after another, and in it a cell's row sets side by side.
  [[nodiscard]] Layout layoutFor(const std::vector<Pass>& passes) const;

 private:
  [[nodiscard]] std::array<Lines, 2> rowsOf(std::size_t rowSet) const;

  const Blocks& blocks_;
  const Block& block_;
  bool fuller_;
  std::array<std::vector<Lines>, 2> rows_;  // by parity
};

}  // namespace nqueens::colour
