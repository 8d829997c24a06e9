// Solves one block: counts the colour with fewer queens into a table, and multiplies the spare join of the
// other colour by it.
#pragma once

#include <array>
#include <optional>

#include "core/colour/join/joins.h"
#include "core/colour/join/spare_join.h"
#include "core/colour/v1/cost.h"
#include "core/colour/v2/family.h"
#include "core/colour/v2/worth_table.h"
#include "core/plan/store.h"

namespace nqueens::colour {

// How a family's blocks are solved. None of it changes a sum.
struct BlockTuning {
  bool fewBySpares = false;  // or else by a dense join for each row set
  SpareTuning spares = {};
  double longestList = 4e6;     // trunks; a longer list is built and joined in volumes
  std::size_t mostNumbers = 0;  // in the table of any block, so that it need not grow
};

class BlockSolver {
 public:
  BlockSolver(const CostModel& model, const Kernels& kernels, Store& store)
      : model_(model), kernels_(kernels), store_(store), joiner_(kernels), spareJoiner_(kernels) {}

  // With all its weights.
  Count solve(const Family& family, const BlockTuning& tuning, const Block& block,
              const std::stop_token& stop);

 private:
  class Side;
  struct Pass;

  void countByDenseJoins(const Side& few, const Layout& layout, const std::stop_token& stop);
  void weigh(const Side& few, const Layout& from, const Layout& to, const std::stop_token& stop);

  // Adds the pass's counts to the table, or with `sums` multiplies them by it.
  void joinSpares(const Side& side, const BlockTuning& tuning, const Pass& pass, const Layout& layout,
                  Count* sums, const std::stop_token& stop);

  const CostModel& model_;
  const Kernels& kernels_;
  Store& store_;
  Placements placements_;
  Clusterer clusterer_;
  Joiner joiner_;
  SpareJoiner spareJoiner_;
  SlicedTrunks slicedTrunks_;
  ProbingTrunks probingTrunks_;
  Buffer<std::uint32_t> cells_;
  WorthTable table_;
};

}  // namespace nqueens::colour
