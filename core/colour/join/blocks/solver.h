// Solves one block: counts the lesser colour into a table, and multiplies the spare join of the
// other colour by it.
#pragma once

#include "core/colour/join/blocks/table_joiner.h"
#include "core/colour/terms/blocks/blocks.h"

namespace nqueens::colour {

class BlockSolver {
 public:
  BlockSolver(const Blocks& blocks, const BlockTuning& tuning, const ListSizes& sizes, const Kernels& kernels,
              Store& store)
      : blocks_(blocks), mostNumbers_(tuning.mostNumbers), tableJoiner_(tuning, sizes, kernels, store) {}

  // The sum of a part of the block, with all its weights. Under Cut::kOfV2, part i of k has the whole of each
  // outlier that is in row set i, i + k and so on, and none of the others. Such a part cannot have panels.
  Count solve(const Block& block, Part part, Panels panels, const std::stop_token& stop) {
    return solveSome(block, block, part, panels, stop);
  }

 private:
  // `block` has some of the row sets of `whole`.
  Count solveSome(const Block& block, const Block& whole, Part part, Panels panels,
                  const std::stop_token& stop);

  const Blocks& blocks_;
  std::size_t mostNumbers_;
  TableJoiner tableJoiner_;
};

}  // namespace nqueens::colour
