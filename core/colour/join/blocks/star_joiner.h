// The spare join of an even and an odd star: finds the trunks' column sets, and builds their lists.
#pragma once

#include <array>

#include "core/colour/join/blocks/spare_join.h"
#include "core/colour/join/blocks/trunk_columns.h"
#include "core/colour/join/memory.h"
#include "core/colour/terms/blocks/stars.h"
#include "core/colour/terms/part.h"

namespace nqueens::colour {

// What a placement is worth, by its cell and row set. That is at
//
//     numbers[sliced group * sheetSize + places[probing group] * row sets + row set]
struct Worth {
  const std::uint16_t* numbers;
  std::size_t sheetSize;
  std::span<const std::uint16_t> places;
  Mirrors mirrors =
      Mirrors::kNone;  // only the probing axis is reflected, and the sliced one then has all sets
};

class StarJoiner {
 public:
  // A list of more than `longestList` trunks is built and joined in volumes.
  StarJoiner(const SpareTuning& tuning, double longestList, const ListSizes& sizes, const Kernels& kernels)
      : tuning_(tuning), longestList_(longestList), sizes_(sizes), joiner_(kernels) {}

  // The worth of all placements of a colour on some row sets. `columns` has their trunks' rows, and the
  // table's column sets. A part takes some of the probing trunks.
  Count sum(const Colour& columns, std::span<const SpareRows> rowSets, const Worth& worth, Part part,
            const std::stop_token& stop);

  // For all row sets of two stars, by parity, in the order of their even rows and then of their odd ones.
  Count sum(Colour columns, const std::array<Star, 2>& stars, const Worth& worth, Part part,
            const std::stop_token& stop);

 private:
  template <class Visit>
  void forEachVolume(const ListSpec& list, std::uint32_t bandSize, Visit visit) const;

  SpareTuning tuning_;
  double longestList_;
  const ListSizes& sizes_;
  Placements placements_;
  Clusterer clusterer_;
  SlicedTrunks slicedTrunks_;
  ProbingTrunks probingTrunks_;
  SpareJoiner joiner_;
};

}  // namespace nqueens::colour
