// Solves one block: counts the colour with fewer queens into a table, and multiplies the spare join of the
// other colour by it.
#pragma once

#include "core/colour/join/colour_joiner.h"
#include "core/colour/v2/blocks/side.h"

namespace nqueens::colour {

// How a family's blocks are solved. None of it changes a sum.
struct BlockTuning {
  bool fewBySpares = false;  // or else by a dense join for each row set
  SpareTuning spares = {};
  std::uint32_t limit = WorthTable::kLimit / 4;  // of a count in the table, so that it fits with its weights
  double longestList = 4e6;             // trunks; a longer list is built and joined in volumes
  std::size_t mostNumbers = 760 << 20;  // in the table; a block that needs more is solved in halves
};

class BlockSolver {
 public:
  BlockSolver(const Blocks& blocks, const BlockTuning& tuning, const CostModel& model, const Kernels& kernels,
              Store& store)
      : blocks_(blocks),
        tuning_(tuning),
        model_(model), kernels_(kernels),
        joiner_(model, kernels, store),
        passJoiner_(tuning.spares, tuning.longestList, model, kernels) {}

  // With all its weights. The sums of a block's shares add up to its own, and each fills the whole table.
  Count solve(const Block& block, Share share, const std::stop_token& stop);

 private:
  // Turns the table's counts into worth. Returns what that leaves out, by row set.
  std::vector<Outliers> weigh(const Block& block, const Layout& from, const Layout& to, const std::stop_token& stop);

  [[nodiscard]] PassTable tableFor(const Pass& pass, const Layout& layout) const;

  const Blocks& blocks_;
  BlockTuning tuning_;
  const CostModel& model_;
  const Kernels& kernels_;
  ColourJoiner joiner_;
  Buffer<std::uint32_t> cells_;
  WorthTable table_;
  PassJoiner passJoiner_;
};

}  // namespace nqueens::colour
