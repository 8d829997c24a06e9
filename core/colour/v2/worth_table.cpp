#include "core/colour/v2/worth_table.h"

#include <algorithm>
#include <stdexcept>

#include "core/colour/lists/leaves.h"

namespace nqueens::colour {
namespace {

[[noreturn]] void failTooLarge() {
  throw std::overflow_error("a cell's count is too large for the plan colour-v2; use the plan colour-v1");
}

}  // namespace

void WorthTable::reset(std::uint32_t sheets, std::uint32_t cells, std::size_t sheetSize,
                       std::size_t mostNumbers) {
  sheets_ = sheets;
  cells_ = cells;
  sheetSize_ = sheetSize;
  numbers_.reserve(std::max(sheets * sheetSize, mostNumbers) + kWidestVector);
}

void WorthTable::clear() { std::fill_n(data(), sheets_ * sheetSize_, 0); }

void WorthTable::put(const Cells& counts, Layout::Place place) {
  std::uint32_t all = 0;
  for (std::size_t sheet = 0; sheet < sheets_; ++sheet) {
    const std::uint32_t* const from = counts.counts + sheet * counts.slicedStride;
    std::uint16_t* const to = data() + sheet * sheetSize_ + place.first;
    for (std::size_t cell = 0, cells = cells_; cell < cells; ++cell) {
      all |= from[cell];
      to[cell] = from[cell];
    }
  }
  if (all >= kLimit) failTooLarge();
}

void WorthTable::rearrange(std::uint32_t sheet, const Layout& from, const Layout& to, std::uint32_t doubled,
                           std::uint32_t counted) {
  std::uint16_t* const numbers = data() + sheet * sheetSize_;
  std::uint16_t* const copy = copy_.reserve(from.size);
  std::uint16_t all = 0;
  for (std::size_t i = 0; i < from.size; ++i) all |= copy[i] = numbers[i];
  if (all >= kLimit) failTooLarge();
  for (std::size_t rowSet = 0; rowSet < from.places.size(); ++rowSet) {
    const auto [source, sourceStride] = from.places[rowSet];
    const auto [target, targetStride] = to.places[rowSet];
    for (std::size_t cell = 0; cell < cells_; ++cell) {
      numbers[target + to.order[cell] * targetStride] =
          ((cell < doubled) + (cell < counted)) * copy[source + from.order[cell] * sourceStride];
    }
  }
}

}  // namespace nqueens::colour
