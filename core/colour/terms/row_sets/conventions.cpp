#include "core/colour/terms/row_sets/conventions.h"

#include <functional>

namespace nqueens::colour {

// For an odd n, the even lines never rule a column set out.
std::uint32_t Conventions::rank(Lines lines, int parity) const {
  if (!isEven()) return parity == kOdd ? std::min(lines, mirrored(lines, kOdd)) : ~0U;
  if (parity == kEven) lines = mirrored(lines, kEven);
  return std::min<Lines>(lines, allLines(n_ / 2) ^ lines);
}

// For an even n, sets are ordered by their lesser rank and then by the greater. For an odd n, they are
// ordered by their odd lines and then by their even ones, or by those of their mirror images.
OrderBits Conventions::orderBits(Lines lines, int parity) const {
  const int shift = parity == kOdd ? 32 : 0;
  if (!isEven()) return {std::uint64_t{lines} << shift, std::uint64_t{mirrored(lines, parity)} << shift};
  const std::uint64_t own = rank(lines, parity);
  return {own << shift, own << (32 - shift)};
}

// For an odd n, white takes one more even column than odd ones, and the lesser of two mirrored odd sets
// stands for both. For an even n, group i of both parities is one set and its mirror image.
std::array<std::vector<Lines>, 2> Conventions::whiteColumns(int k) const {
  std::vector<Lines> odd = subsets(lineCount(n_, kOdd), k);
  std::erase_if(odd, [&](Lines set) { return !isEven() && set > mirrored(set, kOdd); });
  std::ranges::stable_sort(odd, std::greater(), [&](Lines set) { return rank(set, kOdd); });
  if (!isEven()) return {subsets(lineCount(n_, kEven), k + 1), odd};
  std::vector<Lines> even = odd;
  for (Lines& set : even) set = mirrored(set, kOdd);
  return {even, odd};
}

// A half turn reverses the white rows. Mirroring the board complements them for an even n, and else keeps
// them.
unsigned Conventions::orbitIfLeast(std::uint32_t rows) const {
  const Mask reverse = reversed(rows, n_);
  const Mask swap = isEven() ? allLines(n_) : 0;
  unsigned fixing = 1;
  for (const Mask image : {reverse, rows ^ swap, reverse ^ swap}) {
    if (image < rows) return 0;
    if (image == rows) ++fixing;
  }
  return 4 / fixing;
}

// For an even n it takes the one where white has the most queens and the odd rows have the lesser rank. A
// sliced list's rows then say which of its groups are of use, so one copy serves all row sets.
WhiteLines Conventions::solvedFor(WhiteLines rows) const {
  if (!isEven()) return rows;
  auto [even, odd] = rows;
  if (2 * std::popcount(odd) < n_ / 2) even ^= allLines(n_ / 2), odd ^= allLines(n_ / 2);
  if (rank(even, kEven) < rank(odd, kOdd)) return {mirrored(odd, kOdd), mirrored(even, kEven)};
  return {even, odd};
}

}  // namespace nqueens::colour
