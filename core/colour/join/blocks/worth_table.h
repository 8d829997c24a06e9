// What each placement of a block's fuller colour is worth: the other colour's count in its cell, times the
// term's weight. It has a number of 16 bits for each cell and row set.
//
// A sheet is the numbers of one sliced group. The dense join gives them a row set at a time, and the spare
// join takes a cell's row sets side by side. So each sheet is turned on its side in between.
#pragma once

#include <vector>

#include "core/base/buffer.h"
#include "core/colour/join/blocks/star_joiner.h"
#include "core/colour/terms/ranks.h"

namespace nqueens::colour {

// A cell whose worth is too large for the table.
struct Outlier {
  std::uint32_t sliced;  // its groups
  std::uint32_t probing;
  std::uint32_t worth;
};

class WorthTable {
 public:
  // The spare join multiplies by numbers below this. It says which terms are outliers, so the sums of a
  // block's parts depend on it and it may never change.
  static constexpr std::uint32_t kLimit = 1 << 15;

  // Readies it for a block whose fuller colour has these column sets.
  void reset(const Colour& columns, std::size_t rowSets);

  // Takes a row set's counts, times their weights by sliced group, times `factor`, which is 1 or 2. Returns
  // those that come to `limit` or more, and has 0 for them. That must be a power of two.
  std::vector<Outlier> put(std::size_t rowSet, const Cells& counts, std::span<const Weights> weights,
                           unsigned factor, std::uint32_t limit);

  // Once all row sets are in.
  Worth turn(Mirrors mirrors, const std::stop_token& stop);

 private:
  [[nodiscard]] std::uint16_t* sheet(std::size_t group) const {
    return numbers_.data() + group * rowSets_ * places_.size();
  }

  std::size_t sheets_ = 0;
  std::size_t rowSets_ = 0;
  std::vector<std::uint16_t> places_;  // of each probing group in a turned sheet
  Buffer<std::uint16_t> numbers_;
  Buffer<std::uint16_t> copy_;
};

}  // namespace nqueens::colour
