// The dense join: the number of compatible pairs in every cell.
//
// Each 8-bit lane of a leaf holds placements of one group, and each block of 4 probes is of one group. So a
// population count of a lane belongs to one cell, and no pair is ever looked at by itself.
#pragma once

#include "core/base/stop.h"
#include "core/colour/join/pair_tables.h"

namespace nqueens::colour {

template <class Simd>
class DenseKernel {
 public:
  static void run(const DenseJob& job) {
    DenseKernel kernel(job);
    for (std::size_t c = 0; c < job.clusterCount; ++c) kernel.join(job.clusters[c]);
  }

 private:
  using V = Vector<Simd>;
  using Words = typename Simd::Words;
  using Halves = typename Simd::Halves;
  using Tables = PairTables<Simd>;
  static constexpr int kParts = Tables::kParts;

  explicit DenseKernel(const DenseJob& job) : tables_(job), job_(job) {}

  void join(const Cluster& cluster) {
    if (cluster.firstLeaf == cluster.endLeaf) return;
    const std::size_t probes = choose(cluster.diagonals);
    for (std::size_t leaf = cluster.firstLeaf; leaf < cluster.endLeaf; ++leaf) {
      throwIfStopped(*job_.stop);
      tables_.build(leaf);
      sweep(probes);
      addToCells(job_.slicedGroups + leaf * kLanesPerLeaf);
    }
  }

  // Gathers the probes that leave `diagonals` free, and pads each group to whole blocks. Groups are short,
  // so this and the sweep are flat loops, without a branch at a group's end. Returns their number.
  [[gnu::noinline]] std::size_t choose(std::uint32_t diagonals) const {
    const Words unwanted = V::broadcast(diagonals | kPadding);
    const std::uint32_t* const busy = job_.busy;
    const std::uint32_t* const low = job_.low;
    const std::uint16_t* const vectorGroups = job_.vectorGroups;
    std::uint32_t* const chosen = job_.chosen;
    std::uint16_t* const blockGroups = job_.blockGroups;
    std::size_t size = 0;
    for (std::size_t v = 0, end = job_.probes / V::kLanes; v < end; ++v) {
      const unsigned keep = Simd::disjoint(V::load(busy + v * V::kLanes), unwanted);
      const std::uint16_t tag = vectorGroups[v];
      Simd::append(chosen + size, V::load(low + v * V::kLanes), keep);
      V::store(blockGroups + size / kBlockSize, EightHalves{} + tag);
      size += Simd::count(keep);
      V::store(chosen + size, ~EightHalves{});
      const std::size_t slack = (tag & 1) * (kBlockSize - 1);
      size = (size + slack) & ~slack;
    }
    return size;
  }

  // Counts each probing group's compatible placements in each lane of the leaf.
  template <int kTables = kMaxDenseRows / 2>
  [[gnu::noinline]] void sweep(std::size_t probes) {
    if constexpr (kTables > 1) {
      if (tables_.count() < kTables) return sweep<kTables - 1>(probes);
    }
    const std::uint16_t* group = job_.blockGroups;
    auto* const laneCounts = reinterpret_cast<char*>(job_.laneCounts);
    alignas(64) typename Tables::Offsets offsets;
    for (std::size_t first = 0; first < probes; first += Tables::kBatch) {
      const std::size_t count = probes - first < Tables::kBatch ? probes - first : Tables::kBatch;
      Tables::toOffsets(job_.chosen + first, count, offsets);
      for (const std::uint16_t* block = offsets; block < offsets + 2 * count; block += 2 * kBlockSize) {
        Words safe[kBlockSize][kParts];
        for (std::size_t i = 0; i < kBlockSize; ++i) {
          tables_.template findCompatible<kTables>(block + 2 * i, safe[i]);
        }
        char* counts = laneCounts + (*group++ & ~std::size_t{1}) * (sizeof(LaneCounts) / 2);
        for (int p = 0; p < kParts; ++p, counts += sizeof(Halves)) {
          const Halves bits = Simd::countBits(safe[0][p], safe[1][p], safe[2][p], safe[3][p]);
          char* odd = counts + sizeof(LaneCounts) / 2;
          V::store(counts, V::template load<Halves>(counts) + (bits & 0xff));
          V::store(odd, V::template load<Halves>(odd) + (bits >> 8));
        }
      }
    }
  }

  // Moves the counts from [probing group][lane] to [the lane's group][probing group]. It transposes tiles of
  // 8 x 8, as many side by side as a vector holds.
  [[gnu::noinline]] void addToCells(const std::uint16_t* laneGroups) const {
    constexpr std::size_t kWidth = sizeof(Halves) / sizeof(std::uint16_t);
    LaneCounts* const laneCounts = job_.laneCounts;
    const std::size_t groups = job_.groups;
    for (std::size_t first = 0; first < kLanesPerLeaf; first += kWidth) {
      std::uint32_t* rows[kWidth];
      for (std::size_t i = 0; i < kWidth; ++i) {
        const std::size_t lane = 2 * (first + i) % kLanesPerLeaf + 2 * first / kLanesPerLeaf;
        rows[i] = job_.cells + laneGroups[lane] * job_.slicedStride;
      }
      for (std::size_t group = 0; group < groups; group += kGroupTile) {
        Halves tiles[kGroupTile];
        for (std::size_t i = 0; i < kGroupTile; ++i) {
          void* counts = laneCounts[group + i].counts + first;
          tiles[i] = V::template load<Halves>(counts);
          V::store(counts, Halves{});
        }
        for (int round = 0; round < 3; ++round) {  // three perfect shuffles make a transposition
          Halves next[kGroupTile];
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
                           V::template load<EightHalves>(row + i / kGroupTile * sizeof(EightHalves)));
        }
      }
    }
  }

  Tables tables_;
  const DenseJob& job_;
};

}  // namespace nqueens::colour
