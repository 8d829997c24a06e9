// What each placement of a block's fuller colour is worth: the other colour's count in its cell, with the
// cell's weight. It has a number of 16 bits for each cell and row set.
//
// The table is a sheet for each column set of one axis. Within a sheet the numbers lie as suits the join that
// is at work, and `rearrange` goes from one join's layout to the next one's.
#pragma once

#include <vector>

#include "core/base/buffer.h"
#include "core/colour/geometry.h"
#include "core/colour/v2/ranks.h"

namespace nqueens::colour {

// Where a sheet has each row set's numbers.
struct Layout {
  struct Place {
    std::size_t first;
    std::size_t stride;  // from one column set of the other axis to the next
  };

  std::vector<Place> places = {};
  std::vector<std::uint16_t> order = {};  // where each of those column sets comes
  std::size_t size = 0;                   // of a sheet
};

class WorthTable {
 public:
  // Numbers must stay below this, so that they still fit with a weight of 2.
  static constexpr std::uint32_t kLimit = 1 << 13;

  // Readies `sheets` sheets of `cells` cells, with room for `sheetSize` numbers each.
  void reset(std::uint32_t sheets, std::uint32_t cells, std::size_t sheetSize);
  void clear();

  [[nodiscard]] std::uint16_t* data() const { return numbers_.data(); }
  [[nodiscard]] std::size_t sheetSize() const { return sheetSize_; }

  // Takes one row set's counts from a dense join whose sliced groups are the sheets. Its stride must be 1.
  void put(const Cells& counts, Layout::Place place);

  // Also applies the weights. Throws std::overflow_error if a number has reached kLimit.
  void rearrange(std::uint32_t sheet, const Layout& from, const Layout& to, Weights weights, std::span<const std::uint16_t> factors);

 private:
  std::uint32_t sheets_ = 0;
  std::uint32_t cells_ = 0;
  std::size_t sheetSize_ = 0;
  Buffer<std::uint16_t> numbers_;
  Buffer<std::uint16_t> copy_;
};

}  // namespace nqueens::colour
