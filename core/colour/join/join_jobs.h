// What the joins hand to their kernels: plain views of two lists.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <stop_token>

#include "core/colour/geometry.h"

namespace nqueens::colour {

static_assert(std::endian::native == std::endian::little, "slices are read as words of several widths");

// A leaf is 512 placements of the sliced list. A slice has a bit for each of them.
constexpr std::size_t kLeafSize = 512;
struct alignas(64) Slice {
  std::uint64_t words[kLeafSize / 64];
};

// For the dense join, a leaf is lanes of 8 placements from one group.
constexpr std::size_t kLaneSize = 8;
constexpr std::size_t kLanesPerLeaf = kLeafSize / kLaneSize;

// A count for each lane: the even lanes' first, then the odd ones'.
struct alignas(64) LaneCounts {
  std::uint16_t counts[kLanesPerLeaf];
};

// Leaves whose placements all use some busy diagonals. A probe that uses one of those fits none of them.
// Clusters form a tree, stored with each before its children, which share its diagonals and more.
struct Cluster {
  std::uint32_t diagonals;
  std::uint32_t depth;
  std::uint32_t firstLeaf;  // its own leaves, without its children's
  std::uint32_t endLeaf;
};

struct JoinJob {
  // The sliced list. A leaf is a slice for each diagonal, and a last one for the bits that are placements.
  const Cluster* clusters = nullptr;
  std::size_t clusterCount = 0;
  const Slice* slices = nullptr;
  std::size_t slicesPerLeaf = 0;
  const std::uint16_t* slicedGroups = nullptr;  // for each lane if dense, for each placement if sparse

  // The probing list, an array a field. A whole vector can be read at each entry.
  std::size_t probes = 0;
  const std::uint32_t* busy = nullptr;
  const std::uint32_t* low = nullptr;  // the low half of its Placement
  int rows = 0;
  int width = 0;
  std::uint8_t rising[kMaxRows] = {};  // the diagonals of each row's first square
  std::uint8_t falling[kMaxRows] = {};

  std::uint32_t* cells = nullptr;
  std::size_t slicedStride = 0;
  std::size_t probingStride = 0;
  const std::stop_token* stop = nullptr;
};

// The dense join takes probes in blocks of one group, and this many groups at a time when it adds them up.
constexpr std::size_t kBlockSize = 4;
constexpr std::size_t kGroupTile = 8;
constexpr int kMaxDenseRows = 8;
constexpr std::uint32_t kNoProbe = ~0U;  // column 15 in every row, which fits nothing

// Adds the number of compatible pairs to each cell. Each probing group is padded to whole vectors.
struct DenseJob : JoinJob {
  const std::uint16_t* vectorGroups = nullptr;  // twice the group, plus 1 for its last vector
  std::size_t groups = 0;                       // of probes, rounded up to whole tiles
  std::uint32_t* chosen = nullptr;              // scratch, for the probes and two vectors more
  std::uint16_t* blockGroups = nullptr;         // scratch, for the blocks of those
  LaneCounts* laneCounts = nullptr;             // scratch, one a group; zero before and after
};

// Adds up the cells of all compatible pairs.
struct SparseJob : JoinJob {
  const std::uint32_t* high = nullptr;  // the high half of each probe's Placement
  std::uint32_t* stack = nullptr;       // scratch: three arrays of `stackSize`
  std::size_t stackSize = 0;            // the probes and a vector more, for each depth of the clusters
};

}  // namespace nqueens::colour
