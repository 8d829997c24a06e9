// Solves one block: counts the lesser colour into a table, and multiplies the spare join of the
// other colour by it.
#pragma once

#include "core/colour/join/blocks/worth_table.h"
#include "core/colour/join/colour_joiner.h"
#include "core/colour/terms/blocks/blocks.h"

namespace nqueens::colour {

// How a family's blocks are solved. None of it changes a block's sum, and only `limit` changes its parts'.
struct BlockTuning {
  SpareTuning spares = {};
  double longestList = 4e6;                   // trunks; a longer list is built and joined in volumes
  std::size_t mostNumbers = ~std::size_t{0};  // in the table; a block that needs more is solved in halves
  std::size_t mostSaved = ~std::size_t{0};    // numbers that a turned block saves from one gap to the next
  std::uint32_t limit = WorthTable::kLimit;   // of a number in the table; only tests may set it
};

class BlockSolver {
 public:
  BlockSolver(const Blocks& blocks, const BlockTuning& tuning, const ListSizes& sizes, const Kernels& kernels,
              Store& store)
      : blocks_(blocks),
        tuning_(tuning),
        kernels_(kernels),
        joiner_(sizes, kernels, store),
        starJoiner_(tuning.spares, tuning.longestList, sizes, kernels) {}

  // With all its weights. The sums of a block's parts add up to its own, but each has to fill the whole
  // table. Part i of k has the i-th stretch of the probing trunks' column sets, in ascending order, but for
  // the outliers. Of those it has all that are in row set i, i + k and so on. Journals rely on both rules.
  Count solve(const Block& block, Part part, const std::stop_token& stop) {
    return solveSome(block, block, part, stop);
  }

 private:
  // `block` has some of the row sets of `whole`.
  Count solveSome(const Block& block, const Block& whole, Part part, const std::stop_token& stop);

  const Blocks& blocks_;
  BlockTuning tuning_;
  const Kernels& kernels_;
  ColourJoiner joiner_;
  Buffer<std::uint32_t> cells_;
  WorthTable table_;
  StarJoiner starJoiner_;
};

}  // namespace nqueens::colour
