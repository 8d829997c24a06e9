// The column sets of one class's trunks, and how each grows into those of a table.
#pragma once

#include <span>
#include <vector>

#include "core/colour/join/kernels.h"

namespace nqueens::colour {

class TrunkColumns {
 public:
  // `list` has the trunks' rows and the table's column sets, and the entries of its group i are at places[i]
  // * stride. With `reflected`, each set stands for its mirror image too, and so does each trunk.
  TrunkColumns(const ListSpec& list, std::span<const std::uint16_t> places, std::size_t stride,
               bool reflected);

  // With all column sets that are a line short of one of the table's. Their order is ascending, in which
  // neighbours share many sets. A block's parts are stretches of that order, so it may never change.
  [[nodiscard]] ListSpec list() const;

  // By its groups.
  [[nodiscard]] std::span<const SpareColumns> spares() const { return spares_; }

 private:
  ListSpec list_;
  std::vector<Lines> trunks_;
  std::vector<SpareColumns> spares_;
};

}  // namespace nqueens::colour
