// The spare join's second step: counts the ways to add a spare queen of each class to the trunks of one cell.
//
// The trunks are turned on their side, so that a square has a word with a bit for each trunk that leaves it
// safe. The count for two spare squares is then the population count of an AND. Each lane is a row set, which
// says the rows of the two squares, and the loops go over their columns:
//
//     lane                     0        1        2        3
//     spare rows             0, 1     0, 5     4, 1     4, 5
//     sliced column 6       1101...  1101...  0100...  0100...    the trunks that leave (0, 6) and (4, 6)
//     safe probing column 3      0111...  1000...  0111...  1000...    and (1, 3) and (5, 3) count 2        1
//     1        0
#pragma once

#include "core/colour/join/kernels.h"
#include "core/simd/vector.h"

namespace nqueens::colour {

template <SimdOperations Simd>
class SpareCounter {
 public:
  explicit SpareCounter(const SpareJob& job) : job_(job) {}

  // What follows the trunks, up to a whole word, is read and ignored.
  template <int kWords = kMostBucketWords>
  void count(const Diagonals* trunks, std::size_t size, const SpareColumns& sliced,
             const SpareColumns& probing) {
    if constexpr (kWords > 1) {
      if (size <= (kWords - 1) * kTrunksPerWord) return count<kWords - 1>(trunks, size, sliced, probing);
    }
    findSafeSquares<kWords>(trunks, size, sliced, probing);
    if (job_.sums != nullptr) {
      pairUp<kWords, true>(sliced, probing);
    } else {
      pairUp<kWords, false>(sliced, probing);
    }
  }

  // Hands the sums over.
  void finish() const {
    for (std::size_t lane = 0; job_.sums != nullptr && lane < job_.rowSets; ++lane) {
      job_.sums[lane] += sums_[lane / V::kLanes][lane % 2][lane % V::kLanes / 2];
    }
  }

 private:
  using V = Vector<Simd>;
  using Words = typename Simd::Words;
  using Longs = typename Simd::Longs;

  // A word for each row of a class, and a last one to spare.
  using Column = std::uint32_t[kMaxLines + 1];

  // Going down a column is a step up in both kinds of diagonal, so its squares' diagonals lie side by side.
  template <int kWords>
  void findSafeSquares(const Diagonals* trunks, std::size_t size, const SpareColumns& sliced,
                       const SpareColumns& probing) {
    for (int w = 0; w < kWords; ++w) Simd::transposeBits(trunks + w * kTrunksPerWord, used_[w]);
    const Words last = V::broadcast(~0U >> (kWords * kTrunksPerWord - size));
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

  template <int kWords, bool kMultiply>
  [[gnu::noinline]] void pairUp(const SpareColumns& sliced, const SpareColumns& probing) {
    const std::size_t slicedCount = sliced.count;
    for (std::size_t lane = 0; lane < job_.rowSets; lane += V::kLanes) {
      const Words slicedRows = V::load(job_.sliced.rows + lane);
      const Words probingRows = V::load(job_.probing.rows + lane);
      Words first[kMaxLines][kWords];
      for (std::size_t i = 0; i < slicedCount; ++i) {
        for (int w = 0; w < kWords; ++w) first[i][w] = Simd::lookUp(slicedSafe_[i][w], slicedRows);
      }

      // At most 15 x 15 terms of 128 x 65,535, and twice that with the weight, stay below 2^32.
      Words sum{};
      for (std::size_t j = 0; j < probing.count; ++j) {
        Words second[kWords];
        for (int w = 0; w < kWords; ++w) second[w] = Simd::lookUp(probingSafe_[j][w], probingRows);
        const std::uint32_t* const peaceful = job_.peaceful[kMaxLines - probing.column[j]] + lane;
        const std::uint32_t* const offsets = sliced.offset[probing.mirrored[j]];
        std::uint16_t* const entries = job_.table + probing.offset[0][j] + lane;
        for (std::size_t i = 0; i < slicedCount; ++i) {
          Words both[kWords];
          for (int w = 0; w < kWords; ++w) both[w] = first[i][w] & second[w];
          const Words count = Simd::countLaneBits(both) & V::load(peaceful + sliced.column[i] * kMostRowSets);
          if constexpr (kMultiply) {
            sum += count * Simd::loadWidened(entries + offsets[i]);
          } else {
            Simd::addNarrowed(entries + offsets[i], count);
          }
        }
      }
      if constexpr (kMultiply) {
        const auto pairs = Longs(sum * probing.weight);
        sums_[lane / V::kLanes][0] += pairs & 0xffffffff;
        sums_[lane / V::kLanes][1] += pairs >> 32;
      }
    }
  }

  // By diagonal: the trunks that use it. The last column reads a little past the end.
  alignas(64) std::uint32_t used_[kMostBucketWords][64 + 16] = {};
  alignas(64) Column slicedSafe_[kMaxLines][kMostBucketWords];
  alignas(64) Column probingSafe_[kMaxLines][kMostBucketWords];
  // The even and the odd lanes' sums. A job would need 2^32 full buckets to overflow one.
  Longs sums_[kMostRowSets / V::kLanes][2] = {};
  const SpareJob& job_;
};

}  // namespace nqueens::colour
