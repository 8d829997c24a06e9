// Solves one row set: fetches its four lists, joins each colour's two, and multiplies the results.
#pragma once

#include "core/colour/joins.h"
#include "core/colour/row_sets.h"
#include "core/plan.h"

namespace nqueens::colour {

// A piece's id is its set of white rows.
class RowSetSolver : public Solver {
 public:
  RowSetSolver(const RowSets& rowSets, const Kernels& kernels, Store& store)
      : rowSets_(rowSets), kernels_(kernels), store_(store), joiner_(kernels) {}

  Tally solve(const Piece& piece, const std::stop_token& stop) override;

 private:
  Count sum(const RowSet& rowSet, Join manyJoin, const std::stop_token& stop);
  Store::Request requestSliced(const Half& half, Join join, const std::stop_token& stop);
  Store::Request requestProbing(Half half, Join join, const std::stop_token& stop);

  const RowSets& rowSets_;
  const Kernels& kernels_;
  Store& store_;
  Placements placements_;
  Clusterer clusterer_;
  Joiner joiner_;
  Buffer<std::uint32_t> fewCells_;
  Buffer<std::uint32_t> manyCells_;
};

}  // namespace nqueens::colour
