// The spare join's first step: finds the pairs of trunks that fit, and sorts their diagonals into their
// cells' buckets. A full bucket goes to spare_counter.h.
#pragma once

#include <new>

#include "core/colour/join/blocks/spare_counter.h"
#include "core/colour/join/pair_finder.h"
#include "core/colour/lists/trunks.h"

namespace nqueens::colour {

template <SimdOperations Simd>
class SpareKernel {
 public:
  static Count run(const SpareJob& job) {
    static_assert(sizeof(SpareKernel) <= kJoinScratchBytes);
    SpareKernel& kernel = *new (job.scratch) SpareKernel(job);
    kernel.finder_.run([&](std::size_t leaf, const std::uint32_t* pairs, std::size_t count) {
      std::size_t i = 0;
      for (; i + kTogether <= count; i += kTogether)
        kernel.template sortIntoBuckets<kTogether>(leaf, pairs + i);
      for (; i < count; ++i) kernel.template sortIntoBuckets<1>(leaf, pairs + i);
    });
    for (std::size_t sliced = 0; sliced < job.sliced.groups; ++sliced) {
      for (std::size_t probing = 0; probing < job.probing.groups; ++probing)
        kernel.emptyBucket(probing * job.bandSize + sliced);
    }
    return kernel.counter_.finish();
  }

 private:
  // So many pairs are sorted at once, for the reason in read_ahead.h. They may overflow a bucket into its
  // gap.
  static constexpr std::size_t kTogether = 4;
  static_assert(kTogether <= kBucketGap);

  // A bucket's end has the place of its next trunk above the low byte. That byte counts up to kFull.
  static constexpr std::uint32_t kStep = 0x101;
  static constexpr std::uint32_t kFull = kMostBucketWords * kTrunksPerWord;

  explicit SpareKernel(const SpareJob& job) : finder_(job), counter_(job), job_(job) {
    for (std::size_t cell = 0; cell < job.bandSize * job.probing.groups; ++cell)
      job.bucketEnds[cell] = startOf(cell);
  }

  [[nodiscard]] std::uint32_t startOf(std::size_t cell) const {
    return cell * (job_.bucketSize + kBucketGap) << 8 | (kFull - job_.bucketSize);
  }

  template <std::size_t kCount>
  [[gnu::always_inline]] void sortIntoBuckets(std::size_t leaf, const std::uint32_t* pairs) {
    const Diagonals* const slicedDiagonals = job_.slicedDiagonals + leaf * kLeafSize;
    const std::uint8_t* const slicedCells = job_.slicedCells + leaf * kLeafSize;
    const Diagonals* const probeDiagonals = job_.probeDiagonals;
    const std::uint16_t* const probeCells = job_.probeCells;
    Diagonals* const buckets = job_.buckets;
    std::uint32_t* const ends = job_.bucketEnds;
    Diagonals diagonals[kCount];
    std::size_t cells[kCount];
    for (std::size_t i = 0; i < kCount; ++i) {
      const std::size_t sliced = pairs[i] % kLeafSize;
      const std::size_t probe = pairs[i] / kLeafSize;
      diagonals[i] = slicedDiagonals[sliced] | probeDiagonals[probe];
      cells[i] = std::size_t{slicedCells[sliced]} + probeCells[probe];
    }
    std::uint32_t places[kCount];
    std::uint32_t allBits = 0;
    for (std::size_t i = 0; i < kCount; ++i) places[i] = ends[cells[i]], allBits |= ends[cells[i]] += kStep;
    for (std::size_t i = 0; i < kCount; ++i) {
      buckets[places[i] >> 8] = diagonals[i];
      __builtin_prefetch(buckets + (places[i] >> 8) + kBucketGap, 1);
    }
    if ((allBits & kFull) != 0) [[unlikely]] {
      for (const std::size_t cell : cells) {
        if ((ends[cell] & kFull) != 0) emptyBucket(cell);
      }
    }
  }

  [[gnu::noinline]] void emptyBucket(std::size_t cell) {
    const std::uint32_t start = startOf(cell);
    const std::size_t size = (job_.bucketEnds[cell] - start) >> 8;
    if (size == 0) return;
    const std::size_t taken = size < job_.bucketSize ? size : job_.bucketSize;
    Diagonals* const bucket = job_.buckets + (start >> 8);
    counter_.take(bucket, taken, job_.sliced.columns[cell % job_.bandSize],
                  job_.probing.columns[cell / job_.bandSize]);
    if (size > taken) __builtin_memcpy(bucket, bucket + taken, sizeof(Diagonals[kBucketGap]));
    job_.bucketEnds[cell] = start + (size - taken) * kStep;
  }

  PairFinder<Simd, kMaxTrunkRows / 2, kProbeShift> finder_;
  SpareCounter<Simd> counter_;
  const SpareJob& job_;
};

}  // namespace nqueens::colour
