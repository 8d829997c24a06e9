// The sparse join, for a crowded colour: it finds the rare compatible pairs, and adds up their cells.
//
// Its leaves need not keep groups together, so they share more diagonals than the dense join's.
#pragma once

#include <new>

#include "core/colour/join/pair_finder.h"
#include "core/colour/lists/placements.h"
#include "nqueens/count.h"

namespace nqueens::colour {

template <SimdOperations Simd>
Count sparseKernel(const SparseJob& job) {
  using Finder = PairFinder<Simd, kMaxRows / 2, kGroupShift - 32>;
  static_assert(sizeof(Finder) <= kJoinScratchBytes);
  Count total = 0;
  (new (job.scratch) Finder(job))->run([&](std::size_t leaf, const std::uint32_t* pairs, std::size_t count) {
    const std::uint16_t* const groups = job.slicedGroups + leaf * kLeafSize;
    std::uint64_t sum = 0;  // It adds under 2^12 cells, each below 2^32.
    for (std::size_t i = 0; i < count; ++i)
      sum += job.cells[groups[pairs[i] % kLeafSize] * job.slicedStride +
                       pairs[i] / kLeafSize * job.probingStride];
    total += sum;
  });
  return total;
}

}  // namespace nqueens::colour
