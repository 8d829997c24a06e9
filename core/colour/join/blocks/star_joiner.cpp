#include "core/colour/join/blocks/star_joiner.h"

#include <algorithm>
#include <numeric>

namespace nqueens::colour {

// A volume is whole bands, if one fits.
template <class Visit>
void StarJoiner::forEachVolume(const ListSpec& list, std::uint32_t bandSize, Visit visit) const {
  if (list.groups == 0) return;
  const double inGroup = mostPlacements(sizes_, list) / list.groups;
  const auto fitting = static_cast<std::uint32_t>(std::clamp(longestList_ / inGroup, 1.0, 1e6));
  const std::uint32_t step = fitting < bandSize ? fitting : fitting / bandSize * bandSize;
  for (ListSpec volume = list; volume.firstGroup < list.groups; volume.firstGroup += step) {
    volume.groups = std::min(volume.firstGroup + step, list.groups);
    visit(volume);
  }
}

Count StarJoiner::sum(Colour columns, const std::array<Star, 2>& stars, const Worth& worth, Part part,
                      const std::stop_token& stop) {
  std::vector<SpareRows> rowSets;
  for (const Lines even : stars[kEven].sets()) {
    for (const Lines odd : stars[kOdd].sets()) {
      const int spares[] = {std::countr_zero(even ^ stars[kEven].trunk),
                            std::countr_zero(odd ^ stars[kOdd].trunk)};
      rowSets.push_back({spares[columns.sliced.rowParity], spares[columns.probing.rowParity]});
    }
  }
  for (ListSpec* list : {&columns.sliced, &columns.probing}) list->rows = stars[list->rowParity].trunk;
  return sum(columns, rowSets, worth, part, stop);
}

Count StarJoiner::sum(const Colour& columns, std::span<const SpareRows> rowSets, const Worth& worth,
                      Part part, const std::stop_token& stop) {
  std::vector<std::uint16_t> sheets(columns.sliced.groups);
  std::iota(sheets.begin(), sheets.end(), 0);
  const TrunkColumns sliced(columns.sliced, sheets, worth.sheetSize,
                            worth.mirrors == Mirrors::kFolded ? worth.mirrors : Mirrors::kNone);
  const TrunkColumns probing(columns.probing, worth.places, rowSets.size(), worth.mirrors);

  ListSpec stretch = probing.list();
  stretch.firstGroup = part.first(stretch.groups);
  stretch.groups = part.end(stretch.groups);
  Count total = 0;
  SpareTuning tuning = tuning_;
  forEachVolume(stretch, tuning_.probingBand, [&](const ListSpec& probes) {
    placements_.enumerate(probes, stop);
    tuning.probingBand =
        std::min<std::size_t>(tuning_.probingBand, kMostProbes / (placements_.largestGroup() + 1));
    probingTrunks_.build(probes, placements_, tuning.probingBand, tuning.slicedBand);
    forEachVolume(sliced.list(), tuning.slicedBand, [&](const ListSpec& leaves) {
      placements_.enumerate(leaves, stop);
      slicedTrunks_.build(leaves, placements_, tuning.slicedBand, clusterer_, stop);
      const Colour trunks{leaves, probes};
      const SpareInput input{trunks,          slicedTrunks_,    probingTrunks_, tuning,
                             sliced.spares(), probing.spares(), rowSets};
      total += joiner_.sum(input, worth.numbers, stop);
    });
  });
  return total;
}

}  // namespace nqueens::colour
