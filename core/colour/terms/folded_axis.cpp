#include "core/colour/terms/folded_axis.h"

#include <functional>
#include <limits>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "core/base/bits.h"
#include "core/base/read_ahead.h"

namespace nqueens::colour {

Lines partnerOf(Lines set, int parity, int n) {
  const Lines reverse = reversed(set, n / 2);
  if (parity == kOdd) return reverse % 2 == 0 ? reverse >> 1 : set;
  return set % 2 == 0 ? reverse << 1 : set;
}

// Of two partners the one nearer to the centre is kept, as the spread cut and the clusters take more of it.
bool isKeptSet(Lines set, int parity, int n) {
  if (parity == kOdd) set = reversed(set, n / 2);
  const auto preference = [&](Lines even) { return std::pair(moment(even, kEven, n), even); };
  return preference(set) <= preference(partnerOf(set, kEven, n));
}

FoldedAxis::FoldedAxis(int n, std::span<const Lines> sets) : keptBefore_{0} {
  std::vector<std::uint16_t> groupOf(std::size_t{1} << n / 2);
  for (std::size_t group = 0; group < sets.size(); ++group) groupOf[sets[group]] = group;
  for (const Lines set : sets) {
    const Lines reverse = reversed(set, n / 2);
    const Lines partner = partnerOf(set, kEven, n);
    reverse_.push_back(groupOf[reverse]);
    partner_.push_back(groupOf[partner]);
    if (isKeptSet(set, kEven, n)) {
      kept_.push_back(groupOf[set]);
    } else {
      leftOut_.push_back({groupOf[set], groupOf[partner]});
    }
    keptBefore_.push_back(kept_.size());
  }

  // A kept row needs only the kept cells of its reverse. If that row is kept too, it has them from the start.
  std::vector<bool> placed(sets.size());
  const std::function<void(std::uint16_t)> place = [&](std::uint16_t row) {
    if (placed[row]) return;
    placed[row] = true;
    if (!isKept(row)) {
      place(partner_[row]);
    } else if (!isKept(reverse_[row])) {
      place(reverse_[row]);
    }
    order_.push_back(row);
  };
  for (std::size_t row = 0; row < sets.size(); ++row) place(row);
}

template <class Link>
void FoldedAxis::forEachLink(const Strip& strip, std::uint32_t row, Link link) const {
  std::uint32_t* cells = strip.row(row);
  if (isKept(row)) {
    std::uint32_t* const images = strip.row(reverse_[row]);
    const LeftOut* const leftOut = strip.columnAxis.leftOut_.data();
    readAhead<8>(
        strip.columns - keptIn(strip).size(), [&](std::size_t i) { return leftOut[i]; },
        [&](std::size_t /*i*/, LeftOut column) { link(cells[column.group], images[column.partner]); });
  } else {
    std::uint32_t* const images = strip.row(partner_[row]);
    const std::uint16_t* const reverse = strip.columnAxis.reverse_.data();
    readAhead<8>(
        strip.columns, [&](std::size_t i) -> std::size_t { return reverse[i]; },
        [&](std::size_t i, std::size_t column) { link(cells[i], images[column]); });
  }
}

void FoldedAxis::unfold(const Cells& folded, const Strip& strip) const {
  for (std::size_t i = keptBefore_[strip.firstRow]; i < keptBefore_[strip.endRow]; ++i) {
    const std::uint32_t* from = folded.counts + i * folded.slicedStride;
    std::uint32_t* const to = strip.row(kept_[i]);
    const std::span<const std::uint16_t> kept = keptIn(strip);
    readAhead<8>(
        kept.size(), [&](std::size_t j) -> std::size_t { return kept[j]; },
        [&](std::size_t j, std::size_t column) { to[column] = from[j]; });
  }
  for (std::size_t i = strip.firstRow; i < strip.endRow; ++i)
    forEachLink(strip, order_[i], [](std::uint32_t& cell, std::uint32_t image) { cell = image; });
}

void FoldedAxis::fold(const Strip& strip, const Cells& folded) const {
  const std::uint32_t allBits = std::accumulate(strip.numbers, strip.row(strip.endRow), 0U, std::bit_or());
  if (allBits > std::numeric_limits<std::uint32_t>::max() / kMostImages)
    throw std::overflow_error("a cell is worth too much to be added to its images");
  for (std::size_t i = strip.endRow; i-- > strip.firstRow;)
    forEachLink(strip, order_[i], [](std::uint32_t cell, std::uint32_t& image) { image += cell; });
  for (std::size_t i = keptBefore_[strip.firstRow]; i < keptBefore_[strip.endRow]; ++i) {
    const std::uint32_t* const from = strip.row(kept_[i]);
    std::uint32_t* to = folded.counts + i * folded.slicedStride;
#pragma GCC unroll 8
    for (const std::size_t column : keptIn(strip)) *to++ = from[column];
  }
}

}  // namespace nqueens::colour
