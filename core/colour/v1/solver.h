// Solves one row set: joins each colour's two lists, and multiplies the results cell by cell.
#pragma once

#include "core/colour/join/colour_joiner.h"
#include "core/colour/v1/row_sets.h"
#include "core/plan/plan.h"

namespace nqueens::colour {

// A piece's id is its set of white rows.
class RowSetSolver : public Solver {
 public:
  RowSetSolver(const RowSets& rowSets, const CostModel& model, const Kernels& kernels, Store& store)
      : rowSets_(rowSets), joiner_(model, kernels, store) {}

  Tally solve(const Piece& piece, const std::stop_token& stop) override;

 private:
  const RowSets& rowSets_;
  ColourJoiner joiner_;
  Buffer<std::uint32_t> cells_;
};

}  // namespace nqueens::colour
