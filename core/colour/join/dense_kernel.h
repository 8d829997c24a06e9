// The dense join: the number of compatible pairs in every cell.
//
// Each octet of a leaf holds placements of one group, and each quad of probes is of one group. So a
// population count of a byte belongs to one cell, and no pair is ever looked at by itself.
#pragma once

#include <new>

#include "core/base/stop.h"
#include "core/colour/join/pair_tables.h"

namespace nqueens::colour {

template <SimdOperations Simd>
class DenseKernel {
 public:
  static void run(const DenseJob& job) {
    static_assert(sizeof(DenseKernel) <= kJoinScratchBytes);
    DenseKernel& kernel = *new (job.scratch) DenseKernel(job);
    for (std::size_t c = 0; c < job.clusterCount; ++c) kernel.join(job.clusters[c]);
  }

 private:
  using V = Vector<Simd>;
  using Words = typename Simd::Words;
  using Shorts = typename Simd::Shorts;
  using Tables = PairTables<Simd>;
  static constexpr int kVectors = Tables::kVectors;

  explicit DenseKernel(const DenseJob& job) : tables_(job), job_(job) {}

  void join(const Cluster& cluster) {
    if (cluster.firstLeaf == cluster.endLeaf) return;
    const std::size_t probes = choose(cluster.diagonals);
    for (std::size_t leaf = cluster.firstLeaf; leaf < cluster.endLeaf; ++leaf) {
      throwIfStopped(*job_.stop);
      tables_.build(leaf);
      sweep(probes);
      addToCells(job_.slicedGroups + leaf * kOctetsPerLeaf);
    }
  }

  // Gathers the probes that leave `diagonals` free, and pads each group to whole quads. Groups are short,
  // so this and the sweep are flat loops, without a branch at a group's end. Returns their number.
  [[gnu::noinline]] std::size_t choose(std::uint32_t diagonals) const {
    const Words unwanted = V::broadcast(diagonals | kPadding);
    const std::uint32_t* const busy = job_.busy;
    const std::uint32_t* const low = job_.low;
    const std::uint16_t* const vectorGroups = job_.vectorGroups;
    std::uint32_t* const chosen = job_.chosen;
    std::uint16_t* const quadGroups = job_.quadGroups;
    std::size_t size = 0;
    for (std::size_t v = 0, end = job_.probes / V::kLanes; v < end; ++v) {
      const unsigned keep = Simd::disjoint(V::load(busy + v * V::kLanes), unwanted);
      const std::uint16_t tag = vectorGroups[v];
      Simd::append(chosen + size, V::load(low + v * V::kLanes), keep);
      V::store(quadGroups + size / kQuadSize, EightShorts{} + tag);
      size += Simd::count(keep);
      V::store(chosen + size, ~EightShorts{});
      const std::size_t slack = (tag & 1) * (kQuadSize - 1);
      size = (size + slack) & ~slack;
    }
    return size;
  }

  // Counts each probing group's compatible placements in each octet of the leaf. The bytes' counts are
  // widened without a shuffle, which leaves the even octets apart from the odd ones:
  //
  //     bits            0 1 2 3 4 5 ...
  //     bits & 0xff      0   2   4  ...
  //     bits >> 8        1   3   5  ...
  template <int kTables = kMaxDenseRows / 2>
  [[gnu::noinline]] void sweep(std::size_t probes) {
    if constexpr (kTables > 1) {
      if (tables_.count() < kTables) return sweep<kTables - 1>(probes);
    }
    const std::uint16_t* group = job_.quadGroups;
    auto* const octetCounts = reinterpret_cast<char*>(job_.octetCounts);
    alignas(64) typename Tables::Offsets offsets;
    for (std::size_t first = 0; first < probes; first += Tables::kBatch) {
      const std::size_t count = probes - first < Tables::kBatch ? probes - first : Tables::kBatch;
      Tables::toOffsets(job_.chosen + first, count, offsets);
      for (const std::uint16_t* quad = offsets; quad < offsets + 2 * count; quad += 2 * kQuadSize) {
        Words safe[kQuadSize][kVectors];
        for (std::size_t i = 0; i < kQuadSize; ++i) {
          tables_.template findCompatible<kTables>(quad + 2 * i, safe[i]);
        }
        char* counts = octetCounts + (*group++ & ~std::size_t{1}) * (sizeof(OctetCounts) / 2);
        for (int p = 0; p < kVectors; ++p, counts += sizeof(Shorts)) {
          const Shorts bits = Simd::countBits(safe[0][p], safe[1][p], safe[2][p], safe[3][p]);
          char* odd = counts + sizeof(OctetCounts) / 2;
          V::store(counts, V::template load<Shorts>(counts) + (bits & 0xff));
          V::store(odd, V::template load<Shorts>(odd) + (bits >> 8));
        }
      }
    }
  }

  // Moves the counts from [probing group][octet] to [the octet's group][probing group]. It transposes tiles
  // of 8 groups x 8 octets, as many side by side as a vector holds. Each round interleaves the upper rows of
  // a tile with the lower ones. Here for 4 x 4, with the groups a to d:
  //
  //     a0 a1 a2 a3        a0 c0 a1 c1        a0 b0 c0 d0
  //     b0 b1 b2 b3   ->   a2 c2 a3 c3   ->   a1 b1 c1 d1
  //     c0 c1 c2 c3        b0 d0 b1 d1        a2 b2 c2 d2
  //     d0 d1 d2 d3        b2 d2 b3 d3        a3 b3 c3 d3
  [[gnu::noinline]] void addToCells(const std::uint16_t* octetGroups) const {
    constexpr std::size_t kWidth = sizeof(Shorts) / sizeof(std::uint16_t);
    OctetCounts* const octetCounts = job_.octetCounts;
    const std::size_t groups = job_.groups;
    for (std::size_t first = 0; first < kOctetsPerLeaf; first += kWidth) {
      std::uint32_t* rows[kWidth];
      for (std::size_t i = 0; i < kWidth; ++i) {
        const std::size_t octet = 2 * (first + i) % kOctetsPerLeaf + 2 * first / kOctetsPerLeaf;
        rows[i] = job_.cells + octetGroups[octet] * job_.slicedStride;
      }
      for (std::size_t group = 0; group < groups; group += kGroupTile) {
        Shorts tiles[kGroupTile];
        for (std::size_t i = 0; i < kGroupTile; ++i) {
          void* counts = octetCounts[group + i].counts + first;
          tiles[i] = V::template load<Shorts>(counts);
          V::store(counts, Shorts{});
        }
        for (int round = 0; round < 3; ++round) {
          Shorts next[kGroupTile];
          for (std::size_t i = 0; i < kGroupTile / 2; ++i) {
            next[2 * i] = V::template interleave<0>(tiles[i], tiles[i + 4]);
            next[2 * i + 1] = V::template interleave<4>(tiles[i], tiles[i + 4]);
          }
          for (std::size_t i = 0; i < kGroupTile; ++i) tiles[i] = next[i];
        }
#pragma GCC unroll 32
        for (std::size_t i = 0; i < kWidth; ++i) {
          const auto* row = reinterpret_cast<const char*>(&tiles[i % kGroupTile]);
          Simd::addWidened(rows[i] + group,
                           V::template load<EightShorts>(row + i / kGroupTile * sizeof(EightShorts)));
        }
      }
    }
  }

  Tables tables_;
  const DenseJob& job_;
};

}  // namespace nqueens::colour
