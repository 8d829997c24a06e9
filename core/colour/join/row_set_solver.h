// Solves one row set: joins each colour's two lists, and multiplies the results cell by cell.
#pragma once

#include "core/colour/join/colour_joiner.h"
#include "core/colour/terms/row_sets/terms.h"
#include "core/plan/plan.h"

namespace nqueens::colour {

// A piece's id is what RowSetTerms::find takes.
class RowSetSolver : public Solver {
 public:
  RowSetSolver(const RowSetTerms& rowSets, const ListSizes& sizes, const Kernels& kernels, Store& store,
               double longestList)
      : rowSets_(rowSets), joiner_(sizes, kernels, store, longestList) {}

  Tally solve(const Piece& piece, const std::stop_token& stop) override;

 private:
  const RowSetTerms& rowSets_;
  ColourJoiner joiner_;
  Buffer<std::uint32_t> cells_;
};

}  // namespace nqueens::colour
