// Arranges a sliced list so that the placements of each leaf have busy diagonals in common.
//
// A probe that uses one of those diagonals need not meet the leaf at all. Each shared diagonal spares
// about half of the probes, and the arrangement is made once for all the joins that use the list.
#pragma once

#include <array>
#include <span>
#include <stop_token>
#include <vector>

#include "core/base/buffer.h"
#include "core/colour/lists/leaves.h"
#include "core/colour/lists/placements.h"

namespace nqueens::colour {

class Clusterer {
 public:
  // Padding has all bits of `busy` set, so it can fill a run in any cluster. Its index only gives its group.
  struct Item {
    std::uint32_t busy;
    std::uint32_t index;  // in Placements::all()
  };

  // Arranges the groups of `spec`, which `placements` must have. Returns whole leaves, valid until the next
  // call. Each run of `runSize` items in them is of one group.
  std::span<const Item> arrange(const ListSpec& spec, const Placements& placements, std::size_t runSize,
                                std::vector<Cluster>& clusters, const std::stop_token& stop);

 private:
  using PerDiagonal = std::array<std::uint32_t, kBusyDiagonals + 1>;

  void split(std::span<Item> items, Cluster cluster, std::vector<Cluster>& clusters,
             const std::stop_token& stop);
  [[nodiscard]] PerDiagonal estimateUsers(std::span<const Item> items) const;
  void addUsersInWholeRuns(std::span<const Item> items, PerDiagonal& users) const;
  std::size_t moveUsersToFront(std::span<Item> items, int diagonal);
  [[nodiscard]] std::size_t groupEnd(std::span<const Item> items, std::size_t first) const;
  [[nodiscard]] Placement groupOf(Item item) const { return placements_[item.index] >> kGroupShift; }

  std::span<const Placement> placements_;
  std::size_t runSize_ = 1;
  PerDiagonal probeSquares_{};  // how many squares of the probing class lie on each busy diagonal
  Buffer<Item> items_;
  Buffer<Item> spare_;
};

}  // namespace nqueens::colour
