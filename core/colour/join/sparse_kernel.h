// The sparse join, for a crowded colour: it finds the rare compatible pairs, and adds up their cells.
//
// Its leaves need not keep groups together, so they share more diagonals than the dense join's. It walks
// down the tree of clusters, and thins the probes out at each step.
#pragma once

#include <new>

#include "core/base/stop.h"
#include "core/colour/join/pair_tables.h"
#include "nqueens/count.h"

namespace nqueens::colour {

template <SimdOperations Simd>
class SparseKernel {
 public:
  static Count run(const SparseJob& job) {
    static_assert(sizeof(SparseKernel) <= kJoinScratchBytes);
    SparseKernel& kernel = *new (job.scratch) SparseKernel(job);
    Probes path[2 * kMaxRows + 2];  // a cluster's depth is at most its number of diagonals
    path[0] = {job.busy, job.low, job.high, job.probes};
    std::size_t tops[2 * kMaxRows + 2] = {};
    for (std::size_t c = 0; c < job.clusterCount; ++c) {
      const Cluster& cluster = job.clusters[c];
      const std::size_t depth = cluster.depth;
      const bool hasChildren = c + 1 < job.clusterCount && job.clusters[c + 1].depth > depth;
      const Probes probes = hasChildren
                                ? kernel.template choose<true>(path[depth], cluster.diagonals, tops[depth])
                                : kernel.template choose<false>(path[depth], cluster.diagonals, tops[depth]);
      path[depth + 1] = probes;
      tops[depth + 1] = tops[depth] + probes.size + V::kLanes;
      for (std::size_t leaf = cluster.firstLeaf; leaf < cluster.endLeaf && probes.size > 0; ++leaf) {
        throwIfStopped(*job.stop);
        kernel.tables_.build(leaf);
        kernel.probe(probes, job.slicedGroups + leaf * kLeafSize);
      }
    }
    return kernel.total_;
  }

 private:
  using V = Vector<Simd>;
  using Words = typename Simd::Words;
  using Tables = PairTables<Simd>;
  static constexpr int kVectors = Tables::kVectors;
  static constexpr int kWordsPerVector = sizeof(Words) / 8;
  static constexpr std::size_t kBatch = Tables::kBatch;

  struct Probes {
    const std::uint32_t* busy;
    const std::uint32_t* low;
    const std::uint32_t* high;
    std::size_t size;
  };

  explicit SparseKernel(const SparseJob& job) : tables_(job), job_(job) {}

  // Copies the probes that leave `diagonals` free onto the stack, at `top`.
  template <bool kWithBusy>
  [[gnu::noinline]] Probes choose(Probes from, std::uint32_t diagonals, std::size_t top) const {
    const Words unwanted = V::broadcast(diagonals);
    std::uint32_t* const busy = job_.stack + top;
    std::uint32_t* const low = busy + job_.stackSize;
    std::uint32_t* const high = low + job_.stackSize;
    std::size_t size = 0;
    const auto take = [&](std::size_t at, unsigned live) {
      const Words uses = V::load(from.busy + at);
      const unsigned keep = Simd::disjoint(uses, unwanted) & live;
      if constexpr (kWithBusy) Simd::append(busy + size, uses, keep);
      Simd::append(low + size, V::load(from.low + at), keep);
      Simd::append(high + size, V::load(from.high + at), keep);
      size += Simd::count(keep);
    };
    std::size_t at = 0;
    for (; at + V::kLanes <= from.size; at += V::kLanes) take(at, ~0U);
    take(at, (1U << (from.size - at)) - 1);
    return {busy, low, high, size};
  }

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

      // Most probes fit nothing. So first only note which do, and look those up again.
      std::size_t count = 0;
#pragma GCC unroll 2
      for (std::size_t i = 0; i < size; ++i) {
        Words safe[kVectors];
        tables_.template findCompatible<kTables>(offsets + 2 * i, safe);
        for (int p = 1; p < kVectors; ++p) safe[0] |= safe[p];
        queue_[count] = i;
        count += Simd::any(safe[0]) ? 1 : 0;
      }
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
