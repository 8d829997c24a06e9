// How colour-v1 uses the board's symmetries. They act differently for even and for odd n, so each has a
// class of its own. These conventions are ColorSplit's, and they fix each chunk's sum.
//
// A term of the sum is a set of white rows with a set of white columns. Transposing the board swaps the two
// and keeps the term's value. So sets of lines get an order, and of a term and its transpose only the one
// whose columns come after its rows is counted, twice.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <vector>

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
  virtual ~Conventions() = default;

  // A number that is the same for all symmetric images of these lines. A set with a rank below both of
  // another's comes before it, so a row set needs only the column sets whose ranks reach its lesser one.
  [[nodiscard]] virtual std::uint32_t rank(Lines lines, int parity) const = 0;

  [[nodiscard]] virtual OrderBits orderBits(Lines lines, int parity) const = 0;

  // By parity, white's column sets where it has k queens on odd rows, in descending order of rank.
  [[nodiscard]] virtual std::array<std::vector<Lines>, 2> whiteColumns(int k) const = 0;

  // Whether one of those odd column sets also stands for its mirror image.
  [[nodiscard]] virtual bool isReflected(Lines oddColumns) const = 0;

  // The number of row sets that symmetries make of `rows`, if it is the least of them, and else 0.
  [[nodiscard]] virtual unsigned orbitIfLeast(std::uint32_t rows) const = 0;

  // All row sets of an orbit have the same sum. This is the one that is solved.
  [[nodiscard]] virtual WhiteLines solvedFor(WhiteLines rows) const = 0;

  // The parities of a class's rows and of its columns.
  struct Class {
    int rows;
    int columns;
  };

  // White's or black's sliced class. The probing class has the other two parities.
  [[nodiscard]] virtual Class slicedClass(bool black) const = 0;

  // Whether the sliced groups of one colour are the probing groups of the other.
  [[nodiscard]] virtual bool isCrossed() const = 0;
};

std::unique_ptr<Conventions> conventionsFor(int n);

}  // namespace nqueens::colour
