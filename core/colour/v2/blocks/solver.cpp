#include "core/colour/v2/blocks/solver.h"

#include <algorithm>


#include "core/base/stop.h"
#include "core/colour/v2/blocks/outliers.h"


namespace nqueens::colour {

Count BlockSolver::solve(const Block& block, Share share, const std::stop_token& stop) {
  const Side few(blocks_, block, false);
  const Side many(blocks_, block, true);
  const std::vector<Pass> fewPasses = tuning_.fewBySpares ? few.passes() : std::vector<Pass>();
  const std::vector<Pass> manyPasses = many.passes();
  const Layout counted = tuning_.fewBySpares ? few.layoutFor(fewPasses) : few.denseLayout();
  const Layout weighed = many.layoutFor(manyPasses);

  const Colour axes = few.lists(0);
  const std::size_t sheetSize = std::max(counted.size, weighed.size);
  if (axes.sliced.groups * sheetSize > tuning_.mostNumbers && block.rowSets() > 1) {
    return solve(block.halves()[0], share, stop) + solve(block.halves()[1], share, stop);
  }
  table_.reset(axes.sliced.groups, axes.probing.groups, sheetSize);

  if (tuning_.fewBySpares) {
    table_.clear();
    for (const Pass& pass : fewPasses) passJoiner_.add(pass, tableFor(pass, counted), stop);
  } else {
    for (std::size_t rowSet = 0; rowSet < block.rowSets(); ++rowSet) {
      table_.put(joiner_.count(few.lists(rowSet), cells_, stop), counted.places[rowSet]);
    }
  }
  const std::vector<Outliers> outliers = weigh(block, counted, weighed, stop);

  Count total = 0;
  for (std::size_t rowSet = share.index; rowSet < block.rowSets(); rowSet += share.count) {
    if (outliers[rowSet].sheets.empty()) continue;
    if (getenv("OUT")) fprintf(stderr, "outliers %zu x %zu of %u x %u\n", outliers[rowSet].sheets.size(), outliers[rowSet].cells.size(), block.groups[0], block.groups[1]); // TEMP
    total += sumOfOutliers(blocks_, block, rowSet, outliers[rowSet], tuning_.limit, model_, kernels_, stop);
  }
  if (getenv("FIT")) { timespec t; clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t); printf("T %.4f\n", t.tv_sec + t.tv_nsec * 1e-9); } // TEMP
  for (const Pass& pass : manyPasses) {
 total += passJoiner_.multiply(pass, tableFor(pass, weighed), blocks_.isFolded(), share, stop);
}
  return total * block.orbit;
}

std::vector<Outliers> BlockSolver::weigh(const Block& block, const Layout& from, const Layout& to, const std::stop_token& stop) {
  std::vector<std::uint16_t> factors;
  for (std::size_t rowSet = 0; rowSet < block.rowSets(); ++rowSet) factors.push_back(blocks_.weight(block, rowSet));
  std::vector<Outliers> outliers(block.rowSets());
  for (std::uint32_t sheet = 0; sheet < table_.sheets(); ++sheet) {
    throwIfStopped(stop);
    table_.rearrange(sheet, from, to, blocks_.weights(block, sheet), factors, tuning_.limit, outliers);
  }
  return outliers;
}

PassTable BlockSolver::tableFor(const Pass& pass, const Layout& layout) const {
  const Layout::Place place = layout.places[pass.rowSets[0]];
  return {table_.data() + place.first, table_.sheetSize(), layout.order, place.stride};
}

}  // namespace nqueens::colour
