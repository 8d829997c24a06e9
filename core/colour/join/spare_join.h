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
  bool fewHits = false;
};

// A row set, by its spare row in each class.
struct SpareRows {
  int sliced;
  int probing;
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

  // Adds each row set's count in each cell to its number in the cell's entry, up to 65,535. An entry must
  // have room for whole vectors of kWidestVector.
  void add(const SpareInput& input, std::uint16_t* table, const std::stop_token& stop) {
    run(input, table, nullptr, stop);
  }

  // The sum of all counts times their numbers in the table, which must be below 2^15. It reads up to
  // kWidestVector numbers past an entry.
  Count multiply(const SpareInput& input, std::uint16_t* table, const std::stop_token& stop) {
    Count sum = 0;
    run(input, table, &sum, stop);
    return sum;
  }

 private:
  void run(const SpareInput& input, std::uint16_t* table, Count* sum, const std::stop_token& stop);
  void describeRowSets(const SpareInput& input, SpareJob& job);

  const Kernels& kernels_;
  Buffer<std::byte> scratch_;
  Buffer<std::uint32_t> stack_;
  Buffer<Diagonals> buckets_;
  std::vector<std::uint32_t> bucketSizes_;
  alignas(64) std::uint32_t slicedRows_[kMostRowSets] = {};
  alignas(64) std::uint32_t probingRows_[kMostRowSets] = {};
  alignas(64) std::uint32_t peaceful_[2 * kMaxLines][kMostRowSets] = {};
};

}  // namespace nqueens::colour
