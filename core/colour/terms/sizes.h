// Foresees how long a list is, without building it. The plans' costs rest on these figures, so they may never
// change, and they use only arithmetic that IEEE 754 defines to the last bit.
#pragma once

#include <array>
#include <vector>

#include "core/colour/terms/geometry.h"

namespace nqueens::colour {

// How crowded a colour is. Two queens from different classes clash with a chance of about 2.7 / n, so the
// share of compatible pairs falls exponentially with this.
double crowding(const Colour& colour);

class ListSizes {
 public:
  explicit ListSizes(int n);

  // About how many placements one of a list's groups has, and how many the list has.
  [[nodiscard]] double inGroup(const ListSpec& spec) const {
    return groupSize_[spec.columnParity][spec.rows];
  }
  [[nodiscard]] double placements(const ListSpec& spec) const {
    return inGroup(spec) * spec.keptShare * spec.groups;
  }

  // The list with as many rows that has the most placements.
  [[nodiscard]] ListSpec withRoomiestRows(ListSpec spec) const;

 private:
  std::array<std::vector<float>, 2> groupSize_;  // by the parity of the columns and the set of rows
};

}  // namespace nqueens::colour
