#include "core/board/solutions.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>
#include <utility>

namespace nqueens {
namespace {

struct Keyed {
  std::uint32_t head;  // the first columns in which the solutions differ
  std::uint32_t index;
};

// A radix sort, since comparisons of unrelated solutions are branches that no CPU predicts.
void sortByHead(std::vector<Keyed>& entries) {
  constexpr int kDigitBits = 8;
  constexpr std::uint32_t kDigits = 1 << kDigitBits;
  std::vector<Keyed> sorted(entries.size());
  for (int shift = 0; shift < 32; shift += kDigitBits) {
    std::uint32_t next[kDigits] = {};
    for (const Keyed& entry : entries) ++next[(entry.head >> shift) % kDigits];
    std::exclusive_scan(next, next + kDigits, next, 0U);
    for (const Keyed& entry : entries) sorted[next[(entry.head >> shift) % kDigits]++] = entry;
    entries.swap(sorted);
  }
}

}  // namespace

void Solutions::add(const std::uint8_t* columns) {
  if (size_ == capacity_) throw Full();
  columns_.insert(columns_.end(), columns, columns + n_);
  ++size_;
}

void Solutions::keepIf(const std::function<bool(Solution)>& wanted) {
  Solutions kept(static_cast<int>(n_), capacity_);
  for (std::size_t i = 0; i < size_; ++i) {
    if (wanted((*this)[i])) kept.add((*this)[i].data());
  }
  *this = std::move(kept);
}

void Solutions::sort() {
  if (size_ < 2) return;
  const auto at = [&](std::size_t i) { return columns_.data() + i * n_; };
  std::size_t shared = n_;  // leading rows that are the same in all
  for (std::size_t i = 1; i < size_; ++i) shared = std::mismatch(at(0), at(0) + shared, at(i)).first - at(0);

  const auto columnBits = static_cast<int>(std::bit_width(n_ - 1));
  const std::size_t headEnd = std::min(n_, shared + 32 / columnBits);
  std::vector<Keyed> entries(size_);
  for (std::uint32_t i = 0; i < size_; ++i) {
    std::uint32_t head = 0;
    for (std::size_t row = shared; row < headEnd; ++row) head = head << columnBits | at(i)[row];
    entries[i] = {head, i};
  }
  sortByHead(entries);
  for (auto run = entries.begin(); run != entries.end();) {
    const auto end = std::find_if(run, entries.end(), [&](Keyed e) { return e.head != run->head; });
    std::sort(run, end, [&](Keyed a, Keyed b) { return std::memcmp(at(a.index), at(b.index), n_) < 0; });
    run = end;
  }

  std::vector<std::uint8_t> sorted(columns_.size());
  for (std::size_t i = 0; i < size_; ++i) std::memcpy(&sorted[i * n_], at(entries[i].index), n_);
  columns_ = std::move(sorted);
}

}  // namespace nqueens
