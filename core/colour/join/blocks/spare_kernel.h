// The spare join's first step: finds the pairs of trunks that fit, and sorts them into their cells' buckets.
//
// All loops are flat, over many cells, so no branch depends on a pair:
//
//     test      a probe meets a leaf, and the words of its slice that are not zero join a queue
//     unpack    each word of the queue gives up its lowest bit, which is a pair
//     sort      the pair's diagonals go into its cell's bucket, and a full bucket to spare_counter.h
#pragma once

#include <new>

#include "core/colour/join/blocks/spare_counter.h"
#include "core/colour/join/cluster_walk.h"
#include "core/colour/join/pair_tables.h"
#include "core/colour/lists/trunks.h"

namespace nqueens::colour {

template <SimdOperations Simd>
class SpareKernel {
 public:
  static Count run(const SpareJob& job) {
    static_assert(sizeof(SpareKernel) <= kJoinScratchBytes);
    SpareKernel& kernel = *new (job.scratch) SpareKernel(job);
    ClusterWalk<Simd>::run(job, [&](std::size_t leaf, Probes probes) {
      kernel.tables_.build(leaf);
      kernel.test(leaf, probes);
      while (kernel.queued_ > 0) kernel.takeLowestBits(leaf);
    });
    kernel.emptyBuckets();
    return kernel.counter_.finish();
  }

 private:
  using V = Vector<Simd>;
  using Words = typename Simd::Words;
  using Tables = PairTables<Simd>;
  static constexpr int kVectors = Tables::kVectors;
  static constexpr std::size_t kBatch = Tables::kBatch;
  static constexpr std::size_t kWordsPerSlice = kLeafSize / 32;

  // The queue is worked on from this length: enough for long loops, and little of the L1 cache.
  static constexpr std::size_t kLongQueue = 256;
  static constexpr std::size_t kQueueSize = kLongQueue + (kBatch + 1) * kWordsPerSlice;

  explicit SpareKernel(const SpareJob& job) : tables_(job), counter_(job), job_(job) {}

  template <int kTables = kMaxTrunkRows / 2>
  [[gnu::noinline]] void test(std::size_t leaf, Probes probes) {
    if constexpr (kTables > 1) {
      if (tables_.count() < kTables) return test<kTables - 1>(leaf, probes);
    }
    Words firstBits[kVectors];  // of each word of a slice
    for (int i = 0; i < kVectors * V::kLanes; ++i) firstBits[i / V::kLanes][i % V::kLanes] = 32 * i;

    alignas(64) typename Tables::Offsets offsets;
    for (std::size_t first = 0; first < probes.size; first += kBatch) {
      const std::size_t size = probes.size - first < kBatch ? probes.size - first : kBatch;
      const std::uint32_t* const high = probes.high + first;
      Tables::toOffsets(probes.low + first, size, offsets);
      if constexpr (kTables > 4) Tables::toOffsets(high, size, offsets + Tables::kHighWords);

      std::size_t queued = queued_;
      const auto enqueue = [&](std::size_t i) {
        Words safe[kVectors];
        tables_.template findCompatible<kTables>(offsets + 2 * i, safe);
        const Words probe = V::broadcast(high[i]) & ~std::uint32_t{kLeafSize - 1};
        for (int v = 0; v < kVectors; ++v) {
          const unsigned keep = Simd::nonzero(safe[v]);
          Simd::append(words_ + queued, safe[v], keep);
          Simd::append(places_ + queued, probe | firstBits[v], keep);
          queued += Simd::count(keep);
        }
      };
      if (job_.fewHits) {
        std::uint32_t hits[kBatch];
        const std::size_t count = tables_.template findHits<kTables>(offsets, size, hits);
        for (std::size_t h = 0; h < count; ++h) enqueue(hits[h]);
      } else {
        for (std::size_t i = 0; i < size; ++i) enqueue(i);
      }
      for (queued_ = queued; queued_ >= kLongQueue;) takeLowestBits(leaf);
    }
  }

  [[gnu::noinline]] void takeLowestBits(std::size_t leaf) {
    const std::size_t count = queued_;
    V::store(words_ + count, Words{});
    std::size_t kept = 0;
    for (std::size_t at = 0; at < count; at += V::kLanes) {
      const Words word = V::load(words_ + at);
      const Words place = V::load(places_ + at);
      const Words rest = word & (word - 1);
      V::store(pairs_ + at, place | V::bitIndex(word ^ rest));
      const unsigned keep = Simd::nonzero(rest);
      Simd::append(words_ + kept, rest, keep);
      Simd::append(places_ + kept, place, keep);
      kept += Simd::count(keep);
    }
    queued_ = kept;
    sortIntoBuckets(leaf, count);
  }

  [[gnu::noinline]] void sortIntoBuckets(std::size_t leaf, std::size_t count) {
    const Diagonals* const slicedDiagonals = job_.slicedDiagonals + leaf * kLeafSize;
    const std::uint8_t* const slicedCells = job_.slicedCells + leaf * kLeafSize;
    const Diagonals* const probeDiagonals = job_.probeDiagonals;
    const std::uint16_t* const probeCells = job_.probeCells;
    Diagonals* const buckets = job_.buckets;
    std::uint32_t* const sizes = job_.bucketSizes;
    const std::size_t full = job_.bucketSize;
    for (const std::uint32_t* pair = pairs_; pair < pairs_ + count; ++pair) {
      const std::size_t sliced = *pair % kLeafSize;
      const std::size_t probe = *pair / kLeafSize;
      const std::size_t cell = std::size_t{slicedCells[sliced]} + probeCells[probe];
      const std::size_t size = sizes[cell];
      Diagonals* const end = buckets + cell * (full + kBucketGap) + size;
      *end = slicedDiagonals[sliced] | probeDiagonals[probe];
      __builtin_prefetch(end + kBucketGap, 1);
      sizes[cell] = size + 1;
      if (size + 1 == full) [[unlikely]]
        emptyBucket(cell % job_.bandSize, cell / job_.bandSize);
    }
  }

  void emptyBuckets() {
    for (std::size_t sliced = 0; sliced < job_.sliced.groups; ++sliced) {
      for (std::size_t probing = 0; probing < job_.probing.groups; ++probing) {
        if (job_.bucketSizes[probing * job_.bandSize + sliced] > 0) emptyBucket(sliced, probing);
      }
    }
  }

  [[gnu::noinline]] void emptyBucket(std::size_t sliced, std::size_t probing) {
    const std::size_t cell = probing * job_.bandSize + sliced;
    counter_.take(job_.buckets + cell * (job_.bucketSize + kBucketGap), job_.bucketSizes[cell],
                  job_.sliced.columns[sliced], job_.probing.columns[probing]);
    job_.bucketSizes[cell] = 0;
  }

  Tables tables_;
  SpareCounter<Simd> counter_;
  // The queue: words of slices, and for each the probe's place with the place of the word's first bit.
  alignas(64) std::uint32_t words_[kQueueSize];
  alignas(64) std::uint32_t places_[kQueueSize];
  alignas(64) std::uint32_t pairs_[kQueueSize];  // the same, with the place of one bit
  std::size_t queued_ = 0;
  const SpareJob& job_;
};

}  // namespace nqueens::colour
