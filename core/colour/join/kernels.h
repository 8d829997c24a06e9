// The joins' kernels, and what they are handed: plain views of two lists.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stop_token>

#include "core/colour/geometry.h"
#include "core/colour/lists/leaves.h"
#include "nqueens/count.h"

namespace nqueens::colour {

constexpr std::size_t kJoinScratchBytes = 128 << 10;

struct JoinJob {
  // The sliced list. A leaf is a slice for each diagonal, and a last one for the bits that are placements.
  const Cluster* clusters = nullptr;
  std::size_t clusterCount = 0;
  const Slice* slices = nullptr;
  std::size_t slicesPerLeaf = 0;
  const std::uint16_t* slicedGroups = nullptr;  // for each octet if dense, for each placement if sparse

  // The probing list, an array a field. A whole vector can be read at each entry.
  std::size_t probes = 0;
  const std::uint32_t* busy = nullptr;
  const std::uint32_t* low = nullptr;  // the low 32 bits of its Placement
  int rows = 0;
  int width = 0;
  std::uint8_t rising[kMaxRows] = {};  // the diagonals of each row's first square
  std::uint8_t falling[kMaxRows] = {};

  std::uint32_t* cells = nullptr;
  std::size_t slicedStride = 0;
  std::size_t probingStride = 0;
  const std::stop_token* stop = nullptr;
  void* scratch = nullptr;  // for the kernel itself, whose tables are too large for a small stack
};

// A count for each octet: the even octets' first, then the odd ones'.
struct alignas(64) OctetCounts {
  std::uint16_t counts[kOctetsPerLeaf];
};

// The dense join takes probes in quads: 4 of one group. It adds up its counts in tiles of 8 groups.
constexpr std::size_t kQuadSize = 4;
constexpr std::size_t kGroupTile = 8;
constexpr int kMaxDenseRows = 8;

// Adds the number of compatible pairs to each cell. Each probing group is padded to whole vectors.
struct DenseJob : JoinJob {
  const std::uint16_t* vectorGroups = nullptr;  // twice the group, plus 1 for its last vector
  std::size_t groups = 0;                       // of probes, rounded up to whole tiles
  std::uint32_t* chosen = nullptr;              // scratch, for the probes and two vectors more
  std::uint16_t* quadGroups = nullptr;          // scratch, for the quads of those
  OctetCounts* octetCounts = nullptr;           // scratch, one a group; zero before and after
};

// Adds up the cells of all compatible pairs.
struct SparseJob : JoinJob {
  const std::uint32_t* high = nullptr;  // the high 32 bits of each probe's Placement
  std::uint32_t* stack = nullptr;       // scratch: three arrays of `stackSize`
  std::size_t stackSize = 0;            // the probes and a vector more, for each depth of the clusters
};

}  // namespace nqueens::colour

namespace nqueens {

struct JoinKernels {
  int lanes;  // of a vector
  void (*dense)(const colour::DenseJob&);
  Count (*sparse)(const colour::SparseJob&);
};

}  // namespace nqueens
