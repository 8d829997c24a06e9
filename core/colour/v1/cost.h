// Foresees the colour method's time and memory from the shape of a row set, without building a list.
#pragma once

#include <array>
#include <vector>

#include "core/colour/lists/lists.h"
#include "core/colour/v1/row_sets.h"
#include "core/plan/plan.h"

namespace nqueens::colour {

constexpr std::uint32_t kMostVolumes = 64;

// The faster join for the colour with more queens.
Join betterJoin(const Colour& colour);

class CostModel {
 public:
  // Longer lists cluster a little better, but this many keep a thread to about 2 GB at any n.
  static constexpr double kLongestList = 24e6;

  explicit CostModel(int n, double longestList = kLongestList);

  // Roughly nanoseconds in a whole run. Shards depend on it, so it uses only arithmetic that
  // IEEE 754 defines to the last bit.
  [[nodiscard]] double cost(const RowSet& rowSet) const;

  [[nodiscard]] MemoryNeed memory(const RowSets& rowSets) const;

  // A generous guess at the most placements that a list can have.
  [[nodiscard]] double mostPlacements(const ListSpec& spec) const;

  // In how many volumes to build it.
  [[nodiscard]] std::uint32_t volumes(const ListSpec& spec) const;

 private:
  [[nodiscard]] double placements(const ListSpec& spec) const;
  [[nodiscard]] double joinCost(const Colour& colour, Join join) const;

  [[nodiscard]] ListSpec withRoomiestRows(ListSpec spec) const;

  int n_;
  double longestList_;
  // By the parity of the columns and the set of rows: the mean number of placements in a group.
  std::array<std::vector<float>, 2> groupSize_;
};

}  // namespace nqueens::colour
