#include "core/colour/v2/blocks/pass_joiner.h"

#include <algorithm>
#include <numeric>

#include "core/colour/v2/blocks/trunk_columns.h"

namespace nqueens::colour {

// A volume is whole bands.
template <class Visit>
void PassJoiner::forEachVolume(const ListSpec& list, std::uint32_t bandSize, Visit visit) const {
  const double inBand = model_.mostPlacements(list) / list.groups * bandSize;
  const std::uint32_t step = static_cast<std::uint32_t>(std::clamp<double>(longestList_ / inBand, 1, list.groups)) * bandSize;
  for (ListSpec volume = list; volume.firstGroup < list.groups; volume.firstGroup += step) {
    volume.groups = std::min(volume.firstGroup + step, list.groups);
    visit(volume);
  }
}

template <class Join>
void PassJoiner::forEachInput(const Pass& pass, const PassTable& table, bool folded, Share share, const std::stop_token& stop, Join join) {
  std::vector<std::uint16_t> sheets(pass.trunks.sliced.groups);
  std::iota(sheets.begin(), sheets.end(), 0);
  const TrunkColumns sliced(pass.trunks.sliced, sheets, table.sheetSize, false);
  const TrunkColumns probing(pass.trunks.probing, table.order, table.stride, folded);

  ListSpec stretch = probing.list();
  stretch.firstGroup = stretch.groups * share.index / share.count;
  stretch.groups = stretch.groups * (share.index + 1) / share.count;
  if (stretch.firstGroup == stretch.groups) return;
  forEachVolume(stretch, tuning_.probingBand, [&](const ListSpec& probes) {
    placements_.enumerate(probes, stop);
    probingTrunks_.build(probes, placements_, tuning_.probingBand, tuning_.slicedBand);
    forEachVolume(sliced.list(), tuning_.slicedBand, [&](const ListSpec& leaves) {
      placements_.enumerate(leaves, stop);
      slicedTrunks_.build(leaves, placements_, tuning_.slicedBand, clusterer_, stop);
      join(SpareInput{{leaves, probes}, slicedTrunks_, probingTrunks_, tuning_, sliced.spares(), probing.spares(), pass.spares});
    });
  });
}

void PassJoiner::add(const Pass& pass, const PassTable& table, const std::stop_token& stop) {
  forEachInput(pass, table, false, {}, stop, [&](const SpareInput& input) { joiner_.add(input, table.first, stop); });
}

Count PassJoiner::multiply(const Pass& pass, const PassTable& table, bool folded, Share share, const std::stop_token& stop) {
  Count sum = 0;
  forEachInput(pass, table, folded, share, stop, [&](const SpareInput& input) { sum += joiner_.multiply(input, table.first, stop); });
  return sum;
}

}  // namespace nqueens::colour
