// The spare join: a colour's counts for many row sets, from one join of lists that are a queen short.
//
// The row sets are the trunks' rows with one spare row of each class. This sets up the kernel, and owns the
// scratch memory.
#pragma once

#include <span>
#include <vector>

#include "core/colour/join/kernels.h"
#include "core/colour/lists/trunks.h"
#include "core/plan/kernels.h"

namespace nqueens::colour {

// How the kernel is best run for a colour. It changes no count.
struct SpareTuning {
  std::uint32_t slicedBand = 8;  // groups, at most 256
  std::uint32_t probingBand = 32;
  std::size_t bucketWords = kMostBucketWords;
};

// A row set, by its spare row in each class. These may lie below the board.
struct SpareRows {
  int sliced;
  int probing;
  unsigned weight = 1;  // how many row sets it stands for
};

struct SpareInput {
  Colour trunks;
  const SlicedTrunks& sliced;  // both made with the tuning's bands, from the groups' firstGroup on
  const ProbingTrunks& probing;
  SpareTuning tuning;
  std::span<const SpareColumns> slicedColumns;  // by group
  std::span<const SpareColumns> probingColumns;
  std::span<const SpareRows> rowSets;
};

class SpareJoiner {
 public:
  explicit SpareJoiner(const Kernels& kernels) : kernels_(kernels) {}

  // The sum of each row set's count in each cell, times its number in the cell's entry. The numbers must be
  // below 2^15. It reads up to kWidestVector of them past an entry.
  Count sum(const SpareInput& input, const std::uint16_t* const* table, const std::stop_token& stop);

 private:
  void describeRowSets(const SpareInput& input, SpareJob& job);

  const Kernels& kernels_;
  Buffer<std::byte> scratch_;
  Buffer<std::uint32_t> stack_;
  Buffer<Diagonals> buckets_;
  Buffer<std::uint32_t> bucketEnds_;
  alignas(64) std::uint32_t peaceful_[2 * kMaxLines][kMostRowSets] = {};
};

}  // namespace nqueens::colour
