// Solves one row set: joins each colour's two lists, and multiplies the results cell by cell.
#pragma once

#include "core/colour/join/joins.h"
#include "core/colour/v1/cost.h"
#include "core/colour/v1/row_sets.h"
#include "core/plan/plan.h"

namespace nqueens::colour {

// A piece's id is its set of white rows.
class RowSetSolver : public Solver {
 public:
  RowSetSolver(const RowSets& rowSets, const CostModel& model, const Kernels& kernels, Store& store)
      : rowSets_(rowSets), model_(model), kernels_(kernels), store_(store), joiner_(kernels) {}

  Tally solve(const Piece& piece, const std::stop_token& stop) override;

  // The sum, over the placements of `many`, of their cells in `worth`. `built` is its probing list, or a
  // longer one. Where the dense join cannot take it, the sparse one takes its place.
  Count sumMany(const Colour& many, const ListSpec& built, Join join, const Cells& worth,
                const std::stop_token& stop);

 private:
  Cells countFew(const RowSet& rowSet, const std::stop_token& stop);

  // Calls use(JoinInput) with the lists of `colour.sliced` and of `built`, which `colour.probing` begins.
  template <class Use>
  auto withLists(const Colour& colour, const ListSpec& built, Join join, const std::stop_token& stop,
                 Use use);

  const RowSets& rowSets_;
  const CostModel& model_;
  const Kernels& kernels_;
  Store& store_;
  Placements placements_;
  Clusterer clusterer_;
  Joiner joiner_;
  Buffer<std::uint32_t> fewCells_;
  Buffer<std::uint32_t> manyCells_;
};

}  // namespace nqueens::colour
