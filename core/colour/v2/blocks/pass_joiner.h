// Runs one spare join against a table: finds the trunks' column sets, and builds their lists.
#pragma once

#include "core/colour/cost.h"
#include "core/colour/join/spare_join.h"

namespace nqueens::colour {

// One spare join: the row sets of an even and an odd star.
struct Pass {
  Colour trunks;                          // their rows, but still with the table's column sets
  std::vector<SpareRows> spares;          // by lane
  std::vector<std::size_t> rowSets = {};  // by lane: its number in the block
};

// A lane's number for a cell is at first[sliced group * sheetSize + order[probing group] * stride + lane].
struct PassTable {
  std::uint16_t* first;
  std::size_t sheetSize;
  std::span<const std::uint16_t> order;
  std::size_t stride;
};

// One of `count` equal stretches of the probing trunks' column sets.
struct Share {
  std::uint32_t index = 0;
  std::uint32_t count = 1;
};

class PassJoiner {
 public:
  // A list of more than `longestList` trunks is built and joined in volumes.
  PassJoiner(const SpareTuning& tuning, double longestList, const CostModel& model, const Kernels& kernels)
      : tuning_(tuning), longestList_(longestList), model_(model), joiner_(kernels) {}

  // As in SpareJoiner. With `folded`, each probing column set stands for its mirror image too, and the table must
  // have all sliced ones.
  void add(const Pass& pass, const PassTable& table, const std::stop_token& stop);
  Count multiply(const Pass& pass, const PassTable& table, bool folded, Share share, const std::stop_token& stop);

 private:
  template <class Join>
  void forEachInput(const Pass& pass, const PassTable& table, bool folded, Share share, const std::stop_token& stop, Join join);

  template <class Visit>
  void forEachVolume(const ListSpec& list, std::uint32_t bandSize, Visit visit) const;

  SpareTuning tuning_;
  double longestList_;
  const CostModel& model_;
  Placements placements_;
  Clusterer clusterer_;
  SlicedTrunks slicedTrunks_;
  ProbingTrunks probingTrunks_;
  SpareJoiner joiner_;
};

}  // namespace nqueens::colour
