// The two lists of the spare join. Their placements are trunks, each one queen short. One join
// takes so long that they are not worth sharing, so each keeps its memory for the next.
//
// A band is a few consecutive groups. The join takes one band of each list at a time, so that the cells that
// it is collecting pairs for stay in the cache. Here a placement's rising diagonals are in the low half of
// its Diagonals, and its falling ones in the high half.
#pragma once

#include <vector>

#include "core/colour/lists/lists.h"

namespace nqueens::colour {

// A probe's place in its band stands above the 9 bits that give a placement's place in a leaf.
constexpr int kProbeShift = 9;
static_assert(kLeafSize == 1 << kProbeShift);
constexpr std::size_t kMostProbes = 1 << (32 - kProbeShift);  // for a band; one group has at most 10!

// Below that place there is room for the columns of one more pair of rows.
constexpr int kMaxTrunkRows = 10;

// Each band is clustered by itself.
struct SlicedTrunks {
  void build(const ListSpec& spec, const Placements& placements, std::uint32_t bandSize, Clusterer& clusterer,
             const std::stop_token& stop);

  struct Band {
    std::size_t firstLeaf;
    std::vector<Cluster> clusters;  // Their leaves count from firstLeaf.
  };

  std::vector<Band> bands;
  Buffer<Slice> slices;
  // These have an entry for each placement of each leaf:
  Buffer<Diagonals> diagonals;
  Buffer<std::uint8_t> groups;  // its group's place in its band
};

struct ProbingTrunks {
  void build(const ListSpec& spec, const Placements& placements, std::uint32_t bandSize,
             std::uint32_t slicedBandSize);

  std::vector<std::uint32_t> starts;  // where each group begins, and the last one ends
  // These have an entry for each placement:
  Buffer<std::uint32_t> busy;
  Buffer<std::uint32_t> low;   // the columns of rows 0 to 7
  Buffer<std::uint32_t> high;  // those of rows 8 and 9, and from kProbeShift up its place in its band
  Buffer<Diagonals> diagonals;
  // The first cell of its group: the group's place in the band, times the sliced band's size.
  Buffer<std::uint16_t> cells;
};

}  // namespace nqueens::colour
