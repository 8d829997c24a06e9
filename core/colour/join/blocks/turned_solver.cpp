#include "core/colour/join/blocks/turned_solver.h"

#include <stdexcept>

#include "core/colour/join/blocks/outliers.h"

namespace nqueens::colour {

Count TurnedSolver::solve(const TurnedBlock& block, Part part, const std::stop_token& stop) {
  const std::size_t side = roundUp(blocks_.columns(block, 0).sliced.groups, kWidestVector);
  const std::size_t mostLanes = std::clamp<std::size_t>(tuning_.mostNumbers / (side * side), 1, kMostRowSets);
  const std::size_t room = std::clamp<std::size_t>(tuning_.mostSaved / (side * side), 1, kMostRowSets);
  if (room != saved_.size())
    saved_ = std::vector<Saved>(room);  // a larger block's tables would not fit as often
  for (Saved& saved : saved_) saved.rows.reset();

  Count total = 0;
  for (std::uint32_t gap = part.first(blocks_.gaps()); gap < part.end(blocks_.gaps()); ++gap) {
    const std::vector<Lane> lanes = blocks_.lanes(block, gap);
    for (Part some{0, static_cast<std::uint32_t>(roundUp(lanes.size(), mostLanes) / mostLanes)};
         some.index < some.count; ++some.index) {
      const std::span stretch(lanes.begin() + some.first(lanes.size()),
                              lanes.begin() + some.end(lanes.size()));
      total += sumOfLanes(block, blocks_.columns(block, gap), stretch, stop);
    }
  }
  return total;
}

Count TurnedSolver::sumOfLanes(const TurnedBlock& block, Colour columns, std::span<const Lane> lanes,
                               const std::stop_token& stop) {
  table_.reset(columns, lanes.size());
  columns.sliced.leastMoment = columns.probing.leastMoment = std::numeric_limits<int>::max();
  std::vector<SpareRows> rowSets;
  Count total = 0;
  for (const Lane& lane : lanes) {
    const Necklace& necklace = block.necklaces[lane.necklace];
    const Colour fuller{lane.turns.fuller->probing, lane.turns.fuller->sliced};
    columns.sliced.leastMoment = std::min(columns.sliced.leastMoment, fuller.sliced.leastMoment);
    columns.probing.leastMoment = std::min(columns.probing.leastMoment, fuller.probing.leastMoment);

    std::vector<Weights> weights(fuller.sliced.groups, Weights(fuller.probing.groups));
    weights.resize(columns.sliced.groups, Weights(0));
    const std::vector<Outlier> outliers =
        table_.put(rowSets.size(), worthOfLane(necklace, lane, stop), weights, 1, tuning_.limit);
    if (!outliers.empty()) total += necklace.orbit * sumOfOutliers(fuller, outliers, kernels_, stop);
    rowSets.push_back({lane.spares[kOdd], lane.spares[kEven], necklace.orbit});
  }
  return total + starJoiner_.sum(columns, rowSets, table_.turn(Mirrors::kFolded, stop), {}, stop);
}

// The first turn's table becomes that of the sums. Two numbers below 2^31 cannot overflow.
Cells TurnedSolver::worthOfLane(const Necklace& necklace, const Lane& lane, const std::stop_token& stop) {
  Saved& saved = saved_[std::min(lane.necklace, saved_.size() - 1)];
  const Cells first = worthOfTurn(necklace, lane.turns.first, saved, stop);
  if (lane.turns.count == 1) return first;
  const std::size_t groups = lane.turns.fuller->probing.groups;
  std::swap(sums_, saved.memory);
  saved.rows.reset();
  std::uint32_t* const sums = first.counts;
  std::uint32_t allBits = 0;
  for (int turn = 1; turn < lane.turns.count; ++turn) {
    const std::uint32_t* const next = worthOfTurn(necklace, lane.turns.first + turn, saved, stop).counts;
    for (std::size_t row = 0; row < groups * first.slicedStride; row += first.slicedStride) {
      for (std::size_t i = row; i < row + groups; ++i) allBits |= sums[i] | next[i], sums[i] += next[i];
    }
  }
  if (allBits >> 31 != 0)
    throw std::overflow_error("a cell is worth too much to be added to its other turns");
  return first;
}

Cells TurnedSolver::worthOfTurn(const Necklace& necklace, int turn, Saved& saved,
                                const std::stop_token& stop) {
  const EvenNecklaces& necklaces = blocks_.necklaces();
  const Colour lesser = necklaces.lesser(necklace, turn);
  const std::array rows = {lesser.sliced.rows, lesser.probing.rows};
  if (saved.rows == rows && saved.necklace == necklace.rows) return saved.worth;
  const Cells counts = joiner_.count(lesser, cells_, stop);
  worth_.clearSums(lesser.sliced.groups, counts.slicedStride);
  necklaces.addTurn(necklace, turn, counts, worth_.sums);
  std::swap(worth_.ofWorth, saved.memory);
  const Cells worth = necklaces.worth(necklace, worth_);
  std::swap(worth_.ofWorth, saved.memory);
  saved.rows = rows;
  saved.necklace = necklace.rows;
  return saved.worth = {worth.counts, worth.probingStride};
}

}  // namespace nqueens::colour
