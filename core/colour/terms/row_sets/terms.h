// What the plans with a piece for each row set need to know of the sum's terms.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/colour/terms/geometry.h"

namespace nqueens::colour {

// One row set, as the lists that it needs.
struct RowSet {
  Colour lesser = {};
  Colour fuller = {};
  bool crossed = false;     // whether the sliced groups of one are the probing groups of the other
  unsigned orbit = 1;       // how many row sets it stands for
  std::uint64_t order = 0;  // its place in the order by which its cells are weighed
  int family = 0;           // the number of white queens that it has on odd rows
};

class RowSetTerms {
 public:
  RowSetTerms() = default;
  RowSetTerms(const RowSetTerms&) = delete;  // row sets point into it
  virtual ~RowSetTerms() = default;

  // The number of rows whose queen may have either colour.
  [[nodiscard]] virtual int choices() const = 0;

  // Bit i of `whites` says that the queen of the i-th such row is on a white square. Nothing if another row
  // set stands for this one, or if it provably has no solutions.
  [[nodiscard]] virtual std::optional<RowSet> find(std::uint32_t whites) const = 0;

  // Multiplies each count of the colour `lesser` by its cell's weight, from 0 to 4.
  virtual void weigh(const RowSet& rowSet, const Cells& lesser) const = 0;

  // For each family, the colours `lesser` and `fuller` with the largest lists that it can need.
  [[nodiscard]] virtual std::vector<std::array<Colour, 2>> largest() const = 0;
};

}  // namespace nqueens::colour
