// The column sets of one class's trunks, and how each grows into those of a table.
#pragma once

#include <span>
#include <vector>

#include "core/colour/join/kernels.h"

namespace nqueens::colour {

// Which cells of trunks are left out, as mirror images of others.
enum class Mirrors {
  kNone,
  kReflected,  // for odd n: each column set of the table stands for its reverse too, and so does each trunk
  kFolded      // for even n: see folded_axis.h
};

class TrunkColumns {
 public:
  // `list` has the trunks' rows and the table's column sets, and the entries of its group i are at places[i]
  // * stride.
  TrunkColumns(const ListSpec& list, std::span<const std::uint16_t> places, std::size_t stride,
               Mirrors mirrors);
  TrunkColumns(const TrunkColumns&) = delete;  // it points into itself

  // With the column sets that are a line short of one of the table's, or stand for such. Their order is
  // ascending, in which neighbours share many sets. The parts of colour-v2's blocks are stretches of that
  // order, so it may never change.
  [[nodiscard]] ListSpec list() const;

  // By its groups.
  [[nodiscard]] std::span<const SpareColumns> spares() const { return spares_; }

 private:
  void fold(const std::vector<bool>& needed);

  ListSpec list_;
  std::vector<Lines> trunks_;  // those that are left out come last
  std::vector<SpareColumns> spares_;
};

}  // namespace nqueens::colour
