#include "core/colour/join/blocks/solver.h"

namespace nqueens::colour {

Count BlockSolver::solveSome(const Block& block, const Block& whole, Part part, Panels panels,
                             const std::stop_token& stop) {
  const double numbers =
      panels.share * block.groups[kEven] * block.groups[kOdd] * static_cast<double>(block.size());
  if (numbers > static_cast<double>(mostNumbers_) && block.size() > 1) {
    const std::array<Block, 2> halves = block.halves();
    const Count first = solveSome(halves[0], whole, part, panels, stop);
    panels.table += halves[0].size();
    return first + solveSome(halves[1], whole, part, panels, stop);
  }
  const auto fill = [&](const Hand& wanted, WorthTable& table) {
    const RankedAxis axis = blocks_.probingAxis(block, wanted);
    Block narrow = block;
    narrow.probing = wanted.isAll() ? nullptr : &axis;
    narrow.groups[1 - blocks_.slicedParity()] = axis.sets.size();
    const std::vector<std::array<Lines, 2>> rowSets = block.rowSets();
    const std::vector<std::array<Lines, 2>> allRowSets = whole.rowSets();
    const std::vector<Weights> weights = blocks_.weights(narrow);
    std::vector<Colour> lessers(rowSets.size());
    std::ranges::transform(rowSets, lessers.begin(), [&](auto rows) { return blocks_.lesser(narrow, rows); });
    const auto put = [&](std::size_t i, const Cells& counts) {
      const std::size_t before = table.outliers.size();
      table.put(i, counts, weights, blocks_.reflectionWeight(rowSets[i][kOdd]));
      const std::size_t place = std::ranges::find(allRowSets, rowSets[i]) - allRowSets.begin();
      if (part.cut == Cut::kOfV2 && place % part.count != part.index) table.outliers.resize(before);
    };
    tableJoiner_.lesserJoiner().countEach(lessers, put, stop);
    for (Outlier& outlier : table.outliers)
      outlier.worth *= blocks_.reflectionWeight(axis.sets[outlier.probing]);
  };
  const Colour columns = blocks_.fuller(block, {block.stars[kEven].trunk, block.stars[kOdd].trunk});
  return block.orbit * tableJoiner_.sum(columns, spareRowsOf(block.stars, columns.sliced.rowParity),
                                        blocks_.mirrors(), part, panels, fill, stop);
}

}  // namespace nqueens::colour
