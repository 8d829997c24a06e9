#include "core/colour/v2/blocks/worth_table.h"

#include <algorithm>
#include <cstring>


#include "core/colour/lists/leaves.h"

namespace nqueens::colour {
namespace {

constexpr std::size_t kTile = 8;
using TileRow [[gnu::vector_size(16)]] = std::uint16_t;
using Tile = TileRow[kTile];

// As Vector::transpose does, by interleaving the upper rows with the lower ones.
void transpose(Tile& tile) {
  for (int round = 0; round < 3; ++round) {
    Tile next;
    for (std::size_t i = 0; i < kTile / 2; ++i) {
      next[2 * i] = __builtin_shufflevector(tile[i], tile[i + 4], 0, 8, 1, 9, 2, 10, 3, 11);
      next[2 * i + 1] = __builtin_shufflevector(tile[i], tile[i + 4], 4, 12, 5, 13, 6, 14, 7, 15);
    }
    std::copy_n(next, kTile, tile);
  }
}

}  // namespace

void WorthTable::reset(std::uint32_t sheets, std::uint32_t cells, std::size_t sheetSize) {
  sheets_ = sheets;
  cells_ = cells;
  sheetSize_ = sheetSize;
  numbers_.reserve(sheets * sheetSize + kWidestVector);
}

void WorthTable::clear() { std::fill_n(data(), sheets_ * sheetSize_, 0); }

void WorthTable::put(const Cells& counts, Layout::Place place) {
  for (std::size_t sheet = 0; sheet < sheets_; ++sheet) {
    const std::uint32_t* const from = counts.counts + sheet * counts.slicedStride;
    std::uint16_t* const to = data() + sheet * sheetSize_ + place.first;
    // Signed, as the baseline instruction sets compare those faster. A count is at most 7!^2.
    for (std::size_t cell = 0, cells = cells_; cell < cells; ++cell) to[cell] = std::min<std::int32_t>(from[cell], 0xffff);
  }
}

void WorthTable::rearrange(std::uint32_t sheet, const Layout& from, const Layout& to, Weights weights,
                           std::span<const std::uint16_t> factors, std::uint32_t limit, std::span<Outliers> outliers) {
  std::uint16_t* const numbers = data() + sheet * sheetSize_;
  const std::size_t stride = roundUp(cells_, kTile);
  std::uint16_t* const rows = copy_.reserve(factors.size() * stride);
  for (std::size_t rowSet = 0; rowSet < factors.size(); ++rowSet) {
    std::uint16_t* const row = rows + rowSet * stride;
    const Layout::Place place = from.places[rowSet];
    const auto countOf = [&](std::size_t cell) { return numbers[place.first + from.order[cell] * place.stride]; };
    const std::uint16_t* source = numbers + place.first;
    if (place.stride != 1) {
      for (std::size_t cell = 0; cell < weights.counted; ++cell) row[cell] = countOf(cell);
      source = row;
    }
    std::uint16_t allBits = 0;
    const auto scale = [&](std::size_t begin, std::size_t end, std::uint16_t factor) {
      for (std::size_t cell = begin; cell < end; ++cell) allBits |= source[cell], row[cell] = source[cell] * factor;
    };
    scale(0, weights.doubled, 2 * factors[rowSet]);
    scale(weights.doubled, weights.counted, factors[rowSet]);
    std::fill(row + weights.counted, row + stride, 0);

    for (std::uint32_t cell = 0; allBits >= limit && cell < weights.counted; ++cell) {
      if (countOf(cell) < limit) continue;
      row[cell] = 0;
      outliers[rowSet].sheets.insert(sheet);
      outliers[rowSet].cells.insert(cell);
    }
  }
  layOut(numbers, to, stride);
}

void WorthTable::layOut(std::uint16_t* numbers, const Layout& to, std::size_t stride) {
  const std::uint16_t* const rows = copy_.data();
  const std::size_t rowSets = to.places.size();
  const bool sideBySide = to.places[0].stride == rowSets && rowSets >= kTile;
  for (std::size_t rowSet = 0; !sideBySide && rowSet < rowSets; ++rowSet) {
    const auto [first, step] = to.places[rowSet];
    for (std::size_t cell = 0; cell < cells_; ++cell) numbers[first + to.order[cell] * step] = rows[rowSet * stride + cell];
  }
  for (std::size_t cell = 0; sideBySide && cell < cells_; cell += kTile) {
    for (std::size_t next = 0; next < rowSets; next += kTile) {
      const std::size_t rowSet = std::min(next, rowSets - kTile);
      Tile tile;
      for (std::size_t i = 0; i < kTile; ++i) std::memcpy(&tile[i], rows + (rowSet + i) * stride + cell, sizeof tile[i]);
      transpose(tile);
      for (std::size_t i = 0; i < kTile; ++i) {
        if (cell + i < cells_) std::memcpy(numbers + to.order[cell + i] * rowSets + rowSet, &tile[i], sizeof tile[i]);
      }
    }
  }
}

}  // namespace nqueens::colour
