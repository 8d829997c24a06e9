// How colour-v1 uses the board's symmetries. These conventions are ColorSplit's, and they fix each chunk's
// sum. For an even n, each reflection swaps the even lines with the odd ones, and so white with black. For an
// odd n it keeps the parities, and so the colours.
//
// A term of the sum is a set of white rows with a set of white columns. Transposing the board swaps the two
// and keeps the term's value. So sets of lines get an order, and of a term and its transpose only the one
// whose columns come after its rows is counted, twice.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "core/base/bits.h"
#include "core/colour/terms/geometry.h"

namespace nqueens::colour {

// The white lines of one direction, by parity.
using WhiteLines = std::array<Lines, 2>;

// What the lines of one parity put into the order. A set is ordered as the lesser of two of its symmetric
// images, and this has a word for each.
using OrderBits = std::array<std::uint64_t, 2>;

// A set's place in the order. The high 32 bits are its lesser rank: see Conventions::rank.
constexpr std::uint64_t orderOf(const OrderBits& even, const OrderBits& odd) {
  return std::min(even[0] | odd[0], even[1] | odd[1]);
}

class Conventions {
 public:
  explicit Conventions(int n) : n_(n) {}

  // A number that is the same for all symmetric images of these lines. A set with a rank below both of
  // another's comes before it, so a row set needs only the column sets whose ranks reach its lesser one.
  [[nodiscard]] std::uint32_t rank(Lines lines, int parity) const;

  [[nodiscard]] OrderBits orderBits(Lines lines, int parity) const;

  // By parity, white's column sets where it has k queens on odd rows, in descending order of rank.
  [[nodiscard]] std::array<std::vector<Lines>, 2> whiteColumns(int k) const;

  // Whether one of those odd column sets also stands for its mirror image.
  [[nodiscard]] bool isReflected(Lines odd) const { return !isEven() && odd != mirrored(odd, kOdd); }

  // The number of row sets that symmetries make of `rows`, if it is the least of them, and else 0.
  [[nodiscard]] unsigned orbitIfLeast(std::uint32_t rows) const;

  // All row sets of an orbit have the same sum. This is the one that is solved.
  [[nodiscard]] WhiteLines solvedFor(WhiteLines rows) const;

  // The parities of a class's rows and of its columns.
  struct Class {
    int rows;
    int columns;
  };

  // White's or black's sliced class; the probing class has the other two parities. For an odd n it has the
  // even columns.
  [[nodiscard]] Class slicedClass(bool black) const {
    return isEven() ? Class{kOdd, kOdd} : Class{black ? kOdd : kEven, kEven};
  }

  // For an even n, black is counted in its mirror image, on the white squares, so both colours share their
  // lists. The sliced groups of one colour are then the probing groups of the other.
  [[nodiscard]] bool isCrossed() const { return isEven(); }

 private:
  [[nodiscard]] bool isEven() const { return n_ % 2 == 0; }
  [[nodiscard]] Lines mirrored(Lines lines, int parity) const {
    return reversed(lines, lineCount(n_, parity));
  }

  int n_;
};

}  // namespace nqueens::colour
