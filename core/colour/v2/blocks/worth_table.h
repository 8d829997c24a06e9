// What each placement of a block's fuller colour is worth: the other colour's count in its cell, with the
// cell's weight. It has a number of 16 bits for each cell and row set.
//
// The table is a sheet for each column set of one axis. Within a sheet the numbers lie as suits the join that
// is at work, and `rearrange` goes from one join's layout to the next one's.
#pragma once

#include <set>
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

// The column sets on which one row set has counts that the table leaves out.
struct Outliers {
  std::set<std::uint32_t> sheets;
  std::set<std::uint32_t> cells;
};

class WorthTable {
 public:
  // The spare join multiplies by numbers below this.
  static constexpr std::uint32_t kLimit = 1 << 15;

  // Readies `sheets` sheets of `cells` cells, with room for `sheetSize` numbers each.
  void reset(std::uint32_t sheets, std::uint32_t cells, std::size_t sheetSize);
  void clear();

  [[nodiscard]] std::uint16_t* data() const { return numbers_.data(); }
  [[nodiscard]] std::uint32_t sheets() const { return sheets_; }
  [[nodiscard]] std::size_t sheetSize() const { return sheetSize_; }

  // Takes one row set's counts, up to 65,535, from a dense join whose sliced groups are the sheets. Its stride must be 1.
  void put(const Cells& counts, Layout::Place place);

  // Also multiplies by the weights, and by each row set's factor. A count of `limit` or more, which must be a power
  // of two, becomes 0 and is noted in its row set's `outliers`.
  void rearrange(std::uint32_t sheet, const Layout& from, const Layout& to, Weights weights,
                 std::span<const std::uint16_t> factors, std::uint32_t limit, std::span<Outliers> outliers);

 private:
  // Writes `copy_`, which has a row of `stride` numbers for each row set, into a sheet.
  void layOut(std::uint16_t* numbers, const Layout& to, std::size_t stride);


  std::uint32_t sheets_ = 0;
  std::uint32_t cells_ = 0;
  std::size_t sheetSize_ = 0;
  Buffer<std::uint16_t> numbers_;
  Buffer<std::uint16_t> copy_;
};

}  // namespace nqueens::colour
