#include "core/colour/join/blocks/star_joiner.h"

#include <algorithm>
#include <optional>
#include <utility>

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

std::vector<SpareRows> spareRowsOf(const std::array<Star, 2>& stars, int slicedParity) {
  std::vector<SpareRows> rowSets;
  for (const Lines even : stars[kEven].sets()) {
    for (const Lines odd : stars[kOdd].sets()) {
      const int spares[] = {std::countr_zero(even ^ stars[kEven].trunk),
                            std::countr_zero(odd ^ stars[kOdd].trunk)};
      rowSets.push_back({spares[slicedParity], spares[1 - slicedParity]});
    }
  }
  return rowSets;
}

// The sliced volumes take longer to build, so it is the probing ones that are built again.
Count StarJoiner::sum(const Colour& columns, std::span<const SpareRows> rowSets, const Worth& worth,
                      const Trunks& wanted, const std::stop_token& stop) {
  const TrunkColumns sliced(columns.sliced, worth.sheetSize,
                            worth.mirrors == Mirrors::kFolded ? worth.mirrors : Mirrors::kNone,
                            wanted.sliced);
  const TrunkColumns probing(columns.probing, 1, worth.mirrors, wanted.probing);
  Count total = 0;
  SpareTuning tuning = tuning_;
  std::optional<std::uint32_t> built;  // the first group of probingTrunks_
  forEachVolume(sliced.list(), tuning.slicedBand, [&](const ListSpec& leaves) {
    scratch_.placements.enumerate(leaves, stop);
    slicedTrunks_.build(leaves, scratch_.placements, tuning.slicedBand, scratch_.clusterer, stop);
    forEachVolume(probing.list(), tuning_.probingBand, [&](const ListSpec& probes) {
      if (std::exchange(built, probes.firstGroup) != probes.firstGroup) {
        scratch_.placements.enumerate(probes, stop);
        tuning.probingBand = std::min<std::size_t>(tuning_.probingBand,
                                                   kMostProbes / (scratch_.placements.largestGroup() + 1));
        probingTrunks_.build(probes, scratch_.placements, tuning.probingBand, tuning.slicedBand);
      }
      const Colour trunks{leaves, probes};
      const SpareInput input{trunks,          slicedTrunks_,    probingTrunks_, tuning,
                             sliced.spares(), probing.spares(), rowSets};
      total += joiner_.sum(input, worth.entries.data(), stop);
    });
  });
  return total;
}

}  // namespace nqueens::colour
