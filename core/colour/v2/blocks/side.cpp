#include "core/colour/v2/blocks/side.h"

#include <numeric>

#include "core/base/bits.h"
#include "core/colour/v2/blocks/trunk_columns.h"

namespace nqueens::colour {

Side::Side(const Blocks& blocks, const Block& block, bool fuller)
    : blocks_(blocks), block_(block), fuller_(fuller) {
  for (const int parity : {kEven, kOdd}) {
    const Lines flip = fuller ? 0 : allLines(lineCount(blocks.n(), parity));
    for (const Lines set : block.rows[parity]) rows_[parity].push_back(set ^ flip);
  }
}

std::array<Lines, 2> Side::rowsOf(std::size_t rowSet) const {
  return {rows_[kEven][rowSet / rows_[kOdd].size()], rows_[kOdd][rowSet % rows_[kOdd].size()]};
}

Colour Side::lists(std::size_t rowSet) const { return blocks_.lists(block_, fuller_, rowsOf(rowSet)); }

std::vector<Pass> Side::passes() const {
  std::vector<Pass> all;
  for (const Star& even : starsOf(rows_[kEven])) {
    for (const Star& odd : starsOf(rows_[kOdd])) {
      Pass& pass = all.emplace_back(Pass{blocks_.lists(block_, fuller_, {even.trunk, odd.trunk}), {}});
      const int sliced = pass.trunks.sliced.rowParity;
      for (std::size_t rowSet = 0; rowSet < block_.rowSets(); ++rowSet) {
        const std::array<Lines, 2> rows = rowsOf(rowSet);
        const Lines spares[] = {rows[kEven] ^ even.trunk, rows[kOdd] ^ odd.trunk};
        if ((spares[kEven] & ~even.spares) != 0 || (spares[kOdd] & ~odd.spares) != 0) continue;
        pass.rowSets.push_back(rowSet);
        pass.spares.push_back({std::countr_zero(spares[sliced]), std::countr_zero(spares[1 - sliced])});
      }
    }
  }
  return all;
}

Layout Side::denseLayout() const {
  const std::size_t cells = lists(0).probing.groups;
  Layout layout{.order = std::vector<std::uint16_t>(cells)};
  std::iota(layout.order.begin(), layout.order.end(), 0);
  for (; layout.places.size() < block_.rowSets(); layout.size += cells)
    layout.places.push_back({layout.size, 1});
  return layout;
}

Layout Side::layoutFor(const std::vector<Pass>& passes) const {
  const ListSpec probing = lists(0).probing;
  Layout layout{std::vector<Layout::Place>(block_.rowSets()),
                ascendingPlaces({probing.columnSets->data(), probing.groups})};
  for (const Pass& pass : passes) {
    const std::size_t stride = roundUp(pass.rowSets.size(), fuller_ ? 1 : kWidestVector);
    for (std::size_t lane = 0; lane < pass.rowSets.size(); ++lane)
      layout.places[pass.rowSets[lane]] = {layout.size + lane, stride};
    layout.size += stride * probing.groups;
  }
  return layout;
}

}  // namespace nqueens::colour
