#include "core/colour/terms/row_sets/conventions.h"

#include <functional>

#include "core/base/bits.h"

namespace nqueens::colour {
namespace {

// Even n. Each reflection swaps the even lines with the odd ones, and so white with black.
class EvenConventions : public Conventions {
 public:
  explicit EvenConventions(int n) : n_(n), width_(n / 2), all_(allLines(width_)) {}

  [[nodiscard]] std::uint32_t rank(Lines lines, int parity) const override {
    if (parity == kEven) lines = mirrored(lines);
    return std::min(lines, all_ ^ lines);
  }

  // Sets are ordered by the lesser rank, and then by the greater.
  [[nodiscard]] OrderBits orderBits(Lines lines, int parity) const override {
    const std::uint64_t own = rank(lines, parity);
    return parity == kEven ? OrderBits{own, own << 32} : OrderBits{own << 32, own};
  }

  // Group i of both parities is one set and its mirror image.
  [[nodiscard]] std::array<std::vector<Lines>, 2> whiteColumns(int k) const override {
    std::vector<Lines> odd = subsets(width_, k);
    std::ranges::stable_sort(odd, std::greater(), [&](Lines set) { return rank(set, kOdd); });
    std::vector<Lines> even = odd;
    for (Lines& set : even) set = mirrored(set);
    return {even, odd};
  }

  [[nodiscard]] bool isReflected(Lines /*oddColumns*/) const override { return false; }

  // Mirroring the board complements the white rows, and a half turn reverses them.
  [[nodiscard]] unsigned orbitIfLeast(std::uint32_t rows) const override {
    const Mask reverse = reversed(rows, n_);
    unsigned fixing = 1;
    for (const Mask image : {reverse, rows ^ allLines(n_), reverse ^ allLines(n_)}) {
      if (image < rows) return 0;
      if (image == rows) ++fixing;
    }
    return 4 / fixing;
  }

  // It takes the one where white has the most queens and the odd rows have the lesser rank. A sliced list's
  // rows then say which of its groups are of use, so one copy serves all row sets.
  [[nodiscard]] WhiteLines solvedFor(WhiteLines rows) const override {
    auto [even, odd] = rows;
    if (2 * std::popcount(odd) < width_) even ^= all_, odd ^= all_;
    if (rank(even, kEven) < rank(odd, kOdd)) return {mirrored(odd), mirrored(even)};
    return {even, odd};
  }

  // Black is counted in its mirror image, on the white squares, so both colours share their lists. By the
  // order of the groups, that mirroring only swaps the two axes of its cells.
  [[nodiscard]] Class slicedClass(bool /*black*/) const override { return {kOdd, kOdd}; }
  [[nodiscard]] bool isCrossed() const override { return true; }

 private:
  [[nodiscard]] Lines mirrored(Lines lines) const { return reversed(lines, width_); }

  int n_;
  int width_;
  Lines all_;
};

// Odd n. Each reflection keeps the parities, and so the colours.
class OddConventions : public Conventions {
 public:
  explicit OddConventions(int n) : n_(n) {}

  // The even lines never rule a column set out.
  [[nodiscard]] std::uint32_t rank(Lines lines, int parity) const override {
    return parity == kOdd ? std::min(lines, mirrored(lines, kOdd)) : ~0U;
  }

  // Sets are ordered by their odd lines and then by their even ones, or by those of their mirror images.
  [[nodiscard]] OrderBits orderBits(Lines lines, int parity) const override {
    const int shift = parity == kOdd ? 32 : 0;
    return {std::uint64_t{lines} << shift, std::uint64_t{mirrored(lines, parity)} << shift};
  }

  // White takes one more even column than odd ones. Of two mirrored odd sets, the lesser stands for both.
  [[nodiscard]] std::array<std::vector<Lines>, 2> whiteColumns(int k) const override {
    std::vector<Lines> odd = subsets(lineCount(n_, kOdd), k);
    std::erase_if(odd, [&](Lines set) { return set > mirrored(set, kOdd); });
    std::ranges::reverse(odd);
    return {subsets(lineCount(n_, kEven), k + 1), odd};
  }

  [[nodiscard]] bool isReflected(Lines oddColumns) const override {
    return oddColumns != mirrored(oddColumns, kOdd);
  }

  // Turning the board upside down reverses the white rows.
  [[nodiscard]] unsigned orbitIfLeast(std::uint32_t rows) const override {
    const Mask reverse = reversed(rows, n_);
    return reverse < rows ? 0 : reverse == rows ? 1 : 2;
  }

  [[nodiscard]] WhiteLines solvedFor(WhiteLines rows) const override { return rows; }

  // Each colour slices the class with the even columns.
  [[nodiscard]] Class slicedClass(bool black) const override { return {black ? kOdd : kEven, kEven}; }
  [[nodiscard]] bool isCrossed() const override { return false; }

 private:
  [[nodiscard]] Lines mirrored(Lines lines, int parity) const {
    return reversed(lines, lineCount(n_, parity));
  }

  int n_;
};

}  // namespace

std::unique_ptr<Conventions> conventionsFor(int n) {
  if (n % 2 == 0) return std::make_unique<EvenConventions>(n);
  return std::make_unique<OddConventions>(n);
}

}  // namespace nqueens::colour
