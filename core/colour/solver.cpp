#include "core/colour/solver.h"

#include <utility>

#include "core/colour/cost.h"

namespace nqueens::colour {
namespace {

// Everything that a list depends on, given n and the instruction set.
std::uint64_t keyOf(const Half& half, Join join, bool sliced) {
  std::uint64_t key = half.rows;
  for (const std::uint32_t field : {half.groups, static_cast<std::uint32_t>(half.leastMoment)})
    key = key << 16 | field;
  return (key << 8 | half.family) << 3 | half.rowParity << 2 | (join == Join::kDense ? 2 : 0) |
         (sliced ? 1 : 0);
}

JoinInput inputOf(const Colour& colour, const Store::Request& sliced, const Store::Request& probing) {
  return {colour, static_cast<const SlicedList&>(*sliced.value),
          static_cast<const ProbingList&>(*probing.value)};
}

}  // namespace

Tally RowSetSolver::solve(const Piece& piece, const std::stop_token& stop) {
  const std::optional<RowSet> rowSet = rowSets_.find(piece.id);
  if (!rowSet) return {};
  return {.solutions = rowSet->orbit * sum(*rowSet, betterJoin(rowSet->many), stop)};
}

Count RowSetSolver::sum(const RowSet& rowSet, Join manyJoin, const std::stop_token& stop) {
  Store::Request lists[] = {requestSliced(rowSet.many.sliced, manyJoin, stop),
                            requestProbing(rowSet.many.probing, manyJoin, stop),
                            requestSliced(rowSet.few.sliced, Join::kDense, stop),
                            requestProbing(rowSet.few.probing, Join::kDense, stop)};
  store_.fetch(lists);
  const JoinInput many = inputOf(rowSet.many, lists[0], lists[1]);
  const JoinInput few = inputOf(rowSet.few, lists[2], lists[3]);
  if (manyJoin == Join::kDense && !Joiner::fitsDense(many)) {
    for (Store::Request& list : lists) list.value.reset();
    return sum(rowSet, Join::kSparse, stop);
  }

  Cells worth = joiner_.dense(few, fewCells_, stop);
  rowSets_.weigh(rowSet, worth);
  if (rowSet.crossed) std::swap(worth.slicedStride, worth.probingStride);
  if (manyJoin == Join::kSparse) return joiner_.sparse(many, worth, stop);
  return dotProduct(rowSet.many, joiner_.dense(many, manyCells_, stop), worth);
}

Store::Request RowSetSolver::requestSliced(const Half& half, Join join, const std::stop_token& stop) {
  const auto build = [this, half, join, &stop] {
    placements_.enumerate(half, stop);
    return std::make_shared<const SlicedList>(half, placements_, join, clusterer_, stop);
  };
  return {keyOf(half, join, true), build, nullptr};
}

Store::Request RowSetSolver::requestProbing(Half half, Join join, const std::stop_token& stop) {
  // A join can use the front of a longer list. So build all groups, or an eighth, a 64th and so on, and
  // many row sets share one.
  constexpr std::uint32_t kStep = 8;
  std::uint32_t groups = half.columnSets->size();
  while (groups / kStep >= half.groups) groups /= kStep;
  half.groups = groups;
  const auto build = [this, half, join, &stop] {
    placements_.enumerate(half, stop);
    return std::make_shared<const ProbingList>(half, placements_, join, kernels_.lanes);
  };
  return {keyOf(half, join, false), build, nullptr};
}

}  // namespace nqueens::colour
