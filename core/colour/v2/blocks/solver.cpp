#include "core/colour/v2/blocks/solver.h"

#include <algorithm>
#include <numeric>

#include "core/base/stop.h"
#include "core/colour/v2/blocks/outliers.h"
#include "core/colour/v2/blocks/trunk_columns.h"

namespace nqueens::colour {

Count BlockSolver::solve(const Block& block, const std::stop_token& stop) {
  const Side few(blocks_, block, false);
  const Side many(blocks_, block, true);
  const std::vector<Pass> fewPasses = tuning_.fewBySpares ? few.passes() : std::vector<Pass>();
  const std::vector<Pass> manyPasses = many.passes();
  const Layout counted = tuning_.fewBySpares ? few.layoutFor(fewPasses) : few.denseLayout();
  const Layout weighed = many.layoutFor(manyPasses);

  const Colour axes = few.lists(0);
  const std::size_t sheetSize = std::max(counted.size, weighed.size);
  if (axes.sliced.groups * sheetSize > tuning_.mostNumbers && block.rowSets() > 1)
    return solveInParts(block, stop);
  table_.reset(axes.sliced.groups, axes.probing.groups, sheetSize);

  if (tuning_.fewBySpares) {
    table_.clear();
    for (const Pass& pass : fewPasses) joinSpares(pass, counted, nullptr, stop);
  } else {
    for (std::size_t rowSet = 0; rowSet < block.rowSets(); ++rowSet) {
      table_.put(joiner_.count(few.lists(rowSet), cells_, stop), counted.places[rowSet]);
    }
  }
  Count total = weigh(block, counted, weighed, stop);
  for (const Pass& pass : manyPasses) joinSpares(pass, weighed, &total, stop);
  return total * block.orbit;
}

// Halves the larger bundle.
Count BlockSolver::solveInParts(Block block, const std::stop_token& stop) {
  std::span<const Lines>& rows =
      block.rows[block.rows[kEven].size() > block.rows[kOdd].size() ? kEven : kOdd];
  const std::span<const Lines> whole = rows;
  rows = whole.first(whole.size() / 2);
  const Count first = solve(block, stop);
  rows = whole.subspan(whole.size() / 2);
  return first + solve(block, stop);
}

Count BlockSolver::weigh(const Block& block, const Layout& from, const Layout& to, const std::stop_token& stop) {
  std::vector<std::uint16_t> factors;
  for (std::size_t rowSet = 0; rowSet < block.rowSets(); ++rowSet) factors.push_back(blocks_.weight(block, rowSet));
  std::vector<Outliers> outliers(block.rowSets());
  for (std::uint32_t sheet = 0; sheet < table_.sheets(); ++sheet) {
    throwIfStopped(stop);
    table_.rearrange(sheet, from, to, blocks_.weights(block, sheet), factors, tuning_.limit, outliers);
  }
  Count total = 0;
  for (std::size_t rowSet = 0; rowSet < block.rowSets(); ++rowSet) {
    if (outliers[rowSet].sheets.empty()) continue;
    if (getenv("OUT")) fprintf(stderr, "outliers %zu x %zu of %u x %u\n", outliers[rowSet].sheets.size(), outliers[rowSet].cells.size(), block.groups[0], block.groups[1]); // TEMP
    total += sumOfOutliers(blocks_, block, rowSet, outliers[rowSet], tuning_.limit, model_, kernels_, stop);
  }
  return total;
}

void BlockSolver::joinSpares(const Pass& pass, const Layout& layout, Count* sum,
                             const std::stop_token& stop) {
  const Layout::Place place = layout.places[pass.rowSets[0]];
  Colour whole = pass.trunks;
  std::vector<std::uint16_t> sheets(whole.sliced.groups);
  std::iota(sheets.begin(), sheets.end(), 0);
  const auto shorten = [](ListSpec& spec, std::span<const std::uint16_t> places, std::size_t stride,
                          bool folded) {
    return TrunkColumns(lineCount(spec.n, spec.columnParity), {spec.columnSets->data(), spec.groups}, places,
                        stride, folded);
  };
  const TrunkColumns sliced = shorten(whole.sliced, sheets, table_.sheetSize(), false);
  const TrunkColumns probing =
      shorten(whole.probing, layout.order, place.stride, sum != nullptr && blocks_.isFolded());
  whole.sliced.columnSets = &sliced.trunks;
  whole.sliced.groups = sliced.trunks.size();
  whole.probing.columnSets = &probing.trunks;
  whole.probing.groups = probing.trunks.size();

  // A volume is whole bands.
  const auto forEachVolume = [&](const ListSpec& all, std::uint32_t bandSize, const auto& visit) {
    const double inBand = model_.mostPlacements(all) / all.groups * bandSize;
    const std::uint32_t step =
        static_cast<std::uint32_t>(std::clamp(tuning_.longestList / inBand, 1.0, 1e4)) * bandSize;
    for (ListSpec volume = all; volume.firstGroup < all.groups; volume.firstGroup += step) {
      volume.groups = std::min(volume.firstGroup + step, all.groups);
      visit(volume);
    }
  };
  const SpareTuning& how = tuning_.spares;
  std::uint16_t* const entries = table_.data() + place.first;
  forEachVolume(whole.probing, how.probingBand, [&](const ListSpec& probes) {
    placements_.enumerate(probes, stop);
    probingTrunks_.build(probes, placements_, how.probingBand, how.slicedBand);
    forEachVolume(whole.sliced, how.slicedBand, [&](const ListSpec& leaves) {
      placements_.enumerate(leaves, stop);
      slicedTrunks_.build(leaves, placements_, how.slicedBand, clusterer_, stop);
      const SpareInput input{{leaves, probes}, slicedTrunks_,  probingTrunks_, how,
                             sliced.spares,    probing.spares, pass.spares};
      if (sum == nullptr) return spareJoiner_.add(input, entries, stop);
 *sum += spareJoiner_.multiply(input, entries, stop);
    });
  });
}

}  // namespace nqueens::colour
