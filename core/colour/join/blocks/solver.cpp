#include "core/colour/join/blocks/solver.h"

#include "core/colour/join/blocks/outliers.h"

namespace nqueens::colour {

Count BlockSolver::solveSome(const Block& block, const Block& whole, Part part, const std::stop_token& stop) {
  if (block.size() * block.groups[kEven] * block.groups[kOdd] > tuning_.mostNumbers && block.size() > 1) {
    const std::array<Block, 2> halves = block.halves();
    return solveSome(halves[0], whole, part, stop) + solveSome(halves[1], whole, part, stop);
  }
  const std::vector<std::array<Lines, 2>> rowSets = block.rowSets();
  const std::vector<std::array<Lines, 2>> allRowSets = whole.rowSets();
  const std::vector<Weights> weights = blocks_.weights(block);
  const Colour columns = blocks_.fuller(block, {});
  table_.reset(columns, rowSets.size());

  Count total = 0;
  for (std::size_t i = 0; i < rowSets.size(); ++i) {
    const Cells counts = joiner_.count(blocks_.lesser(block, rowSets[i]), cells_, stop);
    std::vector<Outlier> outliers =
        table_.put(i, counts, weights, blocks_.reflectionWeight(rowSets[i][kOdd]), tuning_.limit);
    const std::size_t place = std::ranges::find(allRowSets, rowSets[i]) - allRowSets.begin();
    if (outliers.empty() || place % part.count != part.index) continue;
    for (Outlier& outlier : outliers)
      outlier.worth *= blocks_.reflectionWeight((*columns.probing.columnSets)[outlier.probing]);
    total += sumOfOutliers(blocks_.fuller(block, rowSets[i]), outliers, kernels_, stop);
  }
  const Worth worth = table_.turn(blocks_.isReflected() ? Mirrors::kReflected : Mirrors::kNone, stop);
  return block.orbit * (total + starJoiner_.sum(columns, block.stars, worth, part, stop));
}

}  // namespace nqueens::colour
