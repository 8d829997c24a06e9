// The sparse join, for a crowded colour: it finds the rare compatible pairs, and adds up their cells.
//
// Its leaves need not keep groups together, so they share more diagonals than the dense join's.
#pragma once

#include <new>

#include "core/colour/join/cluster_walk.h"
#include "core/colour/join/pair_tables.h"
#include "nqueens/count.h"

namespace nqueens::colour {

template <SimdOperations Simd>
class SparseKernel {
 public:
  static Count run(const SparseJob& job) {
    static_assert(sizeof(SparseKernel) <= kJoinScratchBytes);
    SparseKernel& kernel = *new (job.scratch) SparseKernel(job);
    ClusterWalk<Simd>::run(job, [&](std::size_t leaf, Probes probes) {
      kernel.tables_.build(leaf);
      kernel.probe(probes, job.slicedGroups + leaf * kLeafSize);
    });
    return kernel.total_;
  }

 private:
  using V = Vector<Simd>;
  using Words = typename Simd::Words;
  using Tables = PairTables<Simd>;
  static constexpr int kVectors = Tables::kVectors;
  static constexpr int kWordsPerVector = sizeof(Words) / 8;
  static constexpr std::size_t kBatch = Tables::kBatch;

  explicit SparseKernel(const SparseJob& job) : tables_(job), job_(job) {}

  template <int kTables = kMaxRows / 2>
  [[gnu::noinline]] void probe(Probes probes, const std::uint16_t* slicedGroups) {
    if constexpr (kTables > 1) {
      if (tables_.count() < kTables) return probe<kTables - 1>(probes, slicedGroups);
    }
    const std::uint32_t* const cells = job_.cells;
    const std::size_t probingStride = job_.probingStride;
    alignas(64) typename Tables::Offsets offsets;
    for (std::size_t first = 0; first < probes.size; first += kBatch) {
      const std::size_t size = probes.size - first < kBatch ? probes.size - first : kBatch;
      const std::uint32_t* const high = probes.high + first;
      Tables::toOffsets(probes.low + first, size, offsets);
      if constexpr (kTables > 4) Tables::toOffsets(high, size, offsets + Tables::kHighWords);

      const std::size_t count = tables_.template findHits<kTables>(offsets, size, queue_);
      for (std::size_t h = 0; h < count; ++h) {
        const std::size_t i = queue_[h];
        Words safe[kVectors];
        tables_.template findCompatible<kTables>(offsets + 2 * i, safe);
        unsigned words = 0;
        for (int p = 0; p < kVectors; ++p) {
          V::store(hits_[h].words + p * kWordsPerVector, safe[p]);
          words |= Simd::nonzero64(safe[p]) << p * kWordsPerVector;
        }
        queue_[h] = h << 8 | words;
        rows_[h] = cells + (high[i] >> 16) * probingStride;
      }
      addHits(count, slicedGroups);
    }
  }

  // Each round takes one pair from every hit that has any left, so no branch depends on a hit.
  void addHits(std::size_t count, const std::uint16_t* slicedGroups) {
    const std::size_t stride = job_.slicedStride;
    std::uint64_t sum = 0;  // of at most kBatch x kLeafSize = 2^16 cells, each below 2^32
    while (count > 0) {
      std::size_t kept = 0;
      for (std::size_t i = 0; i < count; ++i) {
        std::uint32_t entry = queue_[i];
        const std::size_t w = __builtin_ctz(entry);
        std::uint64_t& word = hits_[entry >> 8].words[w];
        sum += rows_[entry >> 8][slicedGroups[64 * w + __builtin_ctzll(word)] * stride];
        word &= word - 1;
        entry &= entry - (word == 0 ? 1 : 0);
        queue_[kept] = entry;
        kept += (entry & 0xff) != 0 ? 1 : 0;
      }
      count = kept;
    }
    total_ += sum;
  }

  Tables tables_;
  // A hit is a probe that fits some placements of the leaf.
  Slice hits_[kBatch];                 // which ones
  const std::uint32_t* rows_[kBatch];  // the cells of its group
  std::uint32_t queue_[kBatch];        // its index, and below that a bit for each word that is not yet zero
  const SparseJob& job_;
  Count total_ = 0;
};

}  // namespace nqueens::colour
