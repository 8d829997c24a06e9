// The spare join's second step: counts the ways to add a spare queen of each class to the trunks of one cell.
//
// The trunks are turned on their side, so that a square has a word with a bit for each trunk that leaves it
// safe. The count for two spare squares is then the population count of an AND. Each lane is a row set, which
// says the rows of the two squares, and the loops go over their columns:
//
//     lane                  0         1         2         3
//     spare rows          0, 1      0, 5      4, 1      4, 5
//     sliced column 6     1101...   1101...   0100...   0100...     who leaves (0, 6) safe, and who (4, 6)
//     probing column 3    0111...   1000...   0111...   1000...     the same for (1, 3) and (5, 3)
//     count                 2         1         1         0
#pragma once

#include "core/colour/join/kernels.h"
#include "core/simd/vector.h"

namespace nqueens::colour {

template <SimdOperations Simd>
class SpareCounter {
 public:
  explicit SpareCounter(const SpareJob& job) : job_(job) {}

  static constexpr int kMostParts = kMostBucketWords * Simd::kLaneParts;

  // What follows the trunks, up to a whole word, is read and ignored.
  template <int kParts = kMostParts>
  void count(const Diagonals* trunks, std::size_t size, const SpareColumns& sliced,
             const SpareColumns& probing) {
    if constexpr (kParts > 1) {
      if (size <= (kParts - 1) * kTrunksPerPart) return count<kParts - 1>(trunks, size, sliced, probing);
    }
    findSafeSquares<wordsOf(kParts)>(trunks, size, sliced, probing);
    for (std::size_t lane = 0; lane < job_.rowSets; lane += mostVectors(kParts) * V::kLanes) {
      pairUp<kParts>(lane, sliced, probing);
    }
  }

  // The sum of the counts times their worth, since the last call. A trunk adds under 2^29 to one of sums_, so
  // it must be taken before there are 2^35 of them.
  Count takeSum() {
    Count sum = 0;
    for (int i = 0; i < V::kLanes / 2; ++i) sum += sums_[i];
    sums_ = Longs{};
    return sum;
  }

 private:
  using V = Vector<Simd>;
  using Words = typename Simd::Words;
  using Longs = typename Simd::Longs;

  // Some instruction sets count a word's bits in two parts: see Simd::kLaneParts.
  static constexpr std::size_t kTrunksPerPart = kTrunksPerWord / Simd::kLaneParts;
  static constexpr int wordsOf(int parts) { return (parts + Simd::kLaneParts - 1) / Simd::kLaneParts; }

  // How many vectors of row sets to take at once, so that a probing column fills half of the registers.
  static constexpr int mostVectors(int parts) {
    const int fitting = Simd::kRegisters / 2 / parts;
    return fitting < 4 ? fitting : 4;
  }

  // A word for each row of a class, and a last one to spare.
  using Column = std::uint32_t[kMaxLines + 1];

  // Going down a column is a step up in both kinds of diagonal, so its squares' diagonals lie side by side.
  template <int kWords>
  void findSafeSquares(const Diagonals* trunks, std::size_t size, const SpareColumns& sliced,
                       const SpareColumns& probing) {
    for (int w = 0; w < kWords; ++w) Simd::transposeBits(trunks + w * kTrunksPerWord, used_[w]);
    const Words last = V::broadcast(V::firstBits(size - (kWords - 1) * kTrunksPerWord));
    const auto find = [&](const SpareSide& side, const SpareColumns& columns,
                          Column(&safe)[kMaxLines][kMostBucketWords]) {
      for (int i = 0; i < columns.count; ++i) {
        const std::size_t rising = side.rising[columns.column[i]];
        const std::size_t falling = side.falling[columns.column[i]];
        for (int w = 0; w < kWords; ++w) {
          for (int row = 0; row < kMaxLines; row += V::kLanes) {
            const Words attacked = V::load(used_[w] + rising + row) | V::load(used_[w] + falling + row);
            V::store(safe[i][w] + row, w + 1 < kWords ? ~attacked : ~attacked & last);
          }
        }
      }
    };
    find(job_.sliced, sliced, slicedSafe_);
    find(job_.probing, probing, probingSafe_);
  }

  // For up to kVectors vectors of row sets, from `lane` on.
  template <int kParts, int kVectors = mostVectors(kParts)>
  [[gnu::noinline]] void pairUp(std::size_t lane, const SpareColumns& sliced, const SpareColumns& probing) {
    if constexpr (kVectors > 1) {
      if (job_.rowSets - lane <= (kVectors - 1) * V::kLanes)
        return pairUp<kParts, kVectors - 1>(lane, sliced, probing);
    }
    const auto spreadOut = [&](const Column(&safe)[kMostBucketWords], const SpareSide& side,
                               Words(&lanes)[kVectors][kParts]) {
      for (int v = 0; v < kVectors; ++v) {
        const Words rows = V::load(side.rows + lane + v * V::kLanes);
        for (int p = 0; p < kParts; ++p) {
          lanes[v][p] = V::part(Simd::lookUp(safe[p / Simd::kLaneParts], rows), p % Simd::kLaneParts);
        }
      }
    };
    const std::size_t slicedCount = sliced.count;
    auto* const first = reinterpret_cast<Words(*)[kVectors][kParts]>(slicedLanes_);
    for (std::size_t i = 0; i < slicedCount; ++i) spreadOut(slicedSafe_[i], job_.sliced, first[i]);

    // At most 15 x 15 terms of 128 x 2^15, and twice that with the weight, stay below 2^32.
    Words sums[kVectors] = {};
    for (std::size_t j = 0; j < probing.count; ++j) {
      Words second[kVectors][kParts];
      spreadOut(probingSafe_[j], job_.probing, second);
      const std::uint32_t* const peaceful = job_.peaceful[kMaxLines - probing.column[j]] + lane;
      const std::uint32_t* const offsets = sliced.offset[probing.mirrored[j]];
      const std::uint16_t* const entries = job_.table + probing.offset[0][j] + lane;
      for (std::size_t i = 0; i < slicedCount; ++i) {
        const std::uint16_t* const entry = entries + offsets[i];
        const std::uint32_t* const allowed = peaceful + sliced.column[i] * kMostRowSets;
        for (int v = 0; v < kVectors; ++v) {
          Words both[kParts];
          for (int p = 0; p < kParts; ++p) both[p] = first[i][v][p] & second[v][p];
          const Words count = Simd::countLaneBits(both, V::load(allowed + v * V::kLanes));
          sums[v] = Simd::addProducts(sums[v], count, entry + v * V::kLanes);
        }
      }
    }
    for (int v = 0; v < kVectors; ++v) {
      const auto pairs = Longs(sums[v] + (probing.weight == 2 ? sums[v] : Words{}));
      sums_ += (pairs & 0xffffffff) + (pairs >> 32);
    }
  }

  // By diagonal: the trunks that use it. The last column reads a little past the end.
  alignas(64) std::uint32_t used_[kMostBucketWords][64 + 16] = {};
  alignas(64) Column slicedSafe_[kMaxLines][kMostBucketWords];
  alignas(64) Column probingSafe_[kMaxLines][kMostBucketWords];
  Words slicedLanes_[kMaxLines * Simd::kRegisters / 2];
  Longs sums_{};
  const SpareJob& job_;
};

}  // namespace nqueens::colour
