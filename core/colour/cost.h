// Foresees the colour method's time and memory from the shape of a row set, without building a list.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/colour/lists/lists.h"
#include "core/plan/plan.h"

namespace nqueens::colour {

constexpr std::uint32_t kMostVolumes = 64;

// How crowded a colour is. Two queens from different classes clash with a chance of about 2.7 / n, so the
// share of compatible pairs falls exponentially with this.
double crowding(const Colour& colour);

class CostModel {
 public:
  // Longer lists cluster a little better, but this many keep a thread to about 2 GB at any n.
  static constexpr double kLongestList = 24e6;

  explicit CostModel(int n, double longestList = kLongestList);

  // Roughly nanoseconds in a whole run: for a row set with these colours, and for one join. Chunks and shards
  // depend on them, so they use only arithmetic that IEEE 754 defines to the last bit.
  [[nodiscard]] double cost(const Colour& few, const Colour& many) const;
  [[nodiscard]] double joinCost(const Colour& colour, Join join) const;

  // For row sets whose lists are no larger than these: each is the colour with fewer queens, and the other.
  [[nodiscard]] MemoryNeed memory(std::span<const std::array<Colour, 2>> largest) const;

  // About how many placements a list has.
  [[nodiscard]] double placements(const ListSpec& spec) const;

  // The list with as many rows that has the most placements.
  [[nodiscard]] ListSpec withRoomiestRows(ListSpec spec) const;

  // A generous guess at the most placements that a list can have.
  [[nodiscard]] double mostPlacements(const ListSpec& spec) const;

  // In how many volumes to build it.
  [[nodiscard]] std::uint32_t volumes(const ListSpec& spec) const;

 private:
  int n_;
  double longestList_;
  // By the parity of the columns and the set of rows: the mean number of placements in a group.
  std::array<std::vector<float>, 2> groupSize_;
};

}  // namespace nqueens::colour
