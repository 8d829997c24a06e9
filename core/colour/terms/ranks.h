// How necklaces and blocks use the transposition, which swaps a term's rows and columns and keeps its value.
//
// The even and the odd lines of a set each have a rank, a number that no symmetry of the family changes. Of a
// term and its transpose, the one whose columns have the lower ranks is counted, twice. An axis is in
// ascending order of rank, so a row set needs only its front.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

namespace nqueens::colour {

// A set's two ranks. Sets are ordered by the higher one, and then by the lower.
struct Ranks {
  Ranks(std::uint32_t a, std::uint32_t b) : higher(std::max(a, b)), lower(std::min(a, b)) {}
  bool operator<(Ranks other) const {
    return std::pair(higher, lower) < std::pair(other.higher, other.lower);
  }

  std::uint32_t higher;
  std::uint32_t lower;
};

// How many column sets of an axis a row set needs.
inline std::uint32_t neededGroups(Ranks rows, std::span<const std::uint32_t> axis) {
  return std::ranges::upper_bound(axis, rows.higher) - axis.begin();
}

// The weights along one axis: 2 up to `doubled`, then 1 up to `counted`, as the transpose counts too, then 0.
struct Weights {
  explicit Weights(std::uint32_t once) : doubled(0), counted(once) {}

  // The weights for the cells whose column set on the other axis has the rank `other`.
  Weights(Ranks rows, std::uint32_t other, std::span<const std::uint32_t> axis) {
    const auto front = [&](auto isIn) { return std::ranges::partition_point(axis, isIn) - axis.begin(); };
    doubled = front([&](std::uint32_t own) { return Ranks(own, other) < rows; });
    counted = front([&](std::uint32_t own) { return !(rows < Ranks(own, other)); });
  }

  std::uint32_t doubled;
  std::uint32_t counted;
};

}  // namespace nqueens::colour
