// The spare join of an even and an odd star: finds the trunks' column sets, and builds their lists.
#pragma once

#include <array>

#include "core/colour/join/blocks/spare_join.h"
#include "core/colour/join/blocks/trunk_columns.h"
#include "core/colour/join/memory.h"
#include "core/colour/terms/blocks/stars.h"

namespace nqueens::colour {

// What a placement is worth, by its cell and row set. That is at
//
//     entries[probing group][sliced group * sheetSize + row set]
struct Worth {
  std::vector<const std::uint16_t*> entries;
  std::size_t sheetSize;
  Mirrors mirrors =
      Mirrors::kNone;  // only the probing axis is reflected, and the sliced one then has all sets
};

// The trunks that a join takes, by their column sets.
struct Trunks {
  Hand sliced = {};
  Hand probing = {};
};

// All row sets of two stars, in the order of their even rows and then of their odd ones.
std::vector<SpareRows> spareRowsOf(const std::array<Star, 2>& stars, int slicedParity);

class StarJoiner {
 public:
  // A list of more than `longestList` trunks is built and joined in volumes.
  StarJoiner(const SpareTuning& tuning, double longestList, const ListSizes& sizes, const Kernels& kernels,
             ListScratch& scratch)
      : tuning_(tuning), longestList_(longestList), sizes_(sizes), scratch_(scratch), joiner_(kernels) {}

  // The worth of all placements of a colour on some row sets. `columns` has their trunks' rows, and the
  // table's column sets.
  Count sum(const Colour& columns, std::span<const SpareRows> rowSets, const Worth& worth,
            const Trunks& wanted, const std::stop_token& stop);

 private:
  template <class Visit>
  void forEachVolume(const ListSpec& list, std::uint32_t bandSize, Visit visit) const;

  SpareTuning tuning_;
  double longestList_;
  const ListSizes& sizes_;
  ListScratch& scratch_;
  SlicedTrunks slicedTrunks_;
  ProbingTrunks probingTrunks_;
  SpareJoiner joiner_;
};

}  // namespace nqueens::colour
