#include "core/colour/v1/solver.h"

#include <functional>
#include <utility>

namespace nqueens::colour {
namespace {

// Everything that a list depends on, given n and the instruction set. The number of volumes follows from it.
std::uint64_t keyOf(const ListSpec& spec, Join join, bool sliced) {
  std::uint64_t key = spec.rows;
  const auto append = [&](int bits, std::uint32_t field) { key = key << bits | field; };
  append(16, spec.groups);
  append(16, spec.leastMoment);
  append(6, spec.axis);
  append(6, spec.volume);
  append(1, spec.volumes > 1 ? 1 : 0);
  append(1, spec.rowParity);
  append(1, join == Join::kDense ? 1 : 0);
  append(1, sliced ? 1 : 0);
  return key;
}

}  // namespace

template <class Use>
auto RowSetSolver::withLists(const Colour& colour, const ListSpec& built, Join join,
                             const std::stop_token& stop, Use use) {
  const auto buildSliced = [&] {
    placements_.enumerate(colour.sliced, stop);
    return std::make_shared<const SlicedList>(colour.sliced, placements_, join, clusterer_, stop);
  };
  const auto buildProbing = [&] {
    placements_.enumerate(built, stop);
    return std::make_shared<const ProbingList>(built, placements_, join, kernels_.joins->lanes);
  };
  Store::Request lists[] = {{keyOf(colour.sliced, join, true), std::ref(buildSliced), nullptr},
                            {keyOf(built, join, false), std::ref(buildProbing), nullptr}};
  store_.fetch(lists);
  return use(JoinInput{colour, static_cast<const SlicedList&>(*lists[0].value),
                       static_cast<const ProbingList&>(*lists[1].value)});
}

Tally RowSetSolver::solve(const Piece& piece, const std::stop_token& stop) {
  const std::optional<RowSet> rowSet = rowSets_.find(piece.id);
  if (!rowSet) return {};
  const Cells worth = countFew(*rowSet, stop);

  // Up to n = 26 or so there is one volume each.
  Colour many = rowSet->many;
  ListSpec built = lengthened(many.probing);
  many.sliced.volumes = model_.volumes(many.sliced);
  built.volumes = model_.volumes(built);
  Count sum = 0;
  for (; many.sliced.volume < many.sliced.volumes; ++many.sliced.volume) {
    for (built.volume = 0; built.volume < built.volumes; ++built.volume) {
      sum += sumMany(many, built, betterJoin(many), worth, stop);
    }
  }
  return {.solutions = rowSet->orbit * sum};
}

// What each placement of the other colour is worth, by its cell.
Cells RowSetSolver::countFew(const RowSet& rowSet, const std::stop_token& stop) {
  Cells worth = withLists(rowSet.few, lengthened(rowSet.few.probing), Join::kDense, stop,
                          [&](const JoinInput& input) { return joiner_.dense(input, fewCells_, stop); });
  rowSets_.weigh(rowSet, worth);
  if (rowSet.crossed) std::swap(worth.slicedStride, worth.probingStride);
  return worth;
}

Count RowSetSolver::sumMany(const Colour& many, const ListSpec& built, Join join, const Cells& worth,
                            const std::stop_token& stop) {
  const auto sum = withLists(many, built, join, stop, [&](const JoinInput& input) -> std::optional<Count> {
    if (join == Join::kSparse) return joiner_.sparse(input, worth, stop);
    if (!Joiner::fitsDense(input)) return std::nullopt;
    return dotProduct(many, joiner_.dense(input, manyCells_, stop), worth);
  });
  return sum ? *sum : sumMany(many, built, Join::kSparse, worth, stop);
}

}  // namespace nqueens::colour
