// The terms of a family as necklaces, for even n.
//
// A colour's counts depend only on its shape: its rows, wherever they lie on the board. Turning a row set
// moves its top row below the bottom one. That row is of one colour, so the other colour keeps its shape:
//
//     row set      W b b W W b          white's shape   black's shape
//                                       W . . W W       b b . . b
//     turned       . b b W W b W        W W . W         b b . . b
//     again        . . b W W b W b      W W . W         b . . b . b
//
// A necklace is a row set with all its n turns. They need n joins, where n other row sets need 2 n.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/colour/axis.h"
#include "core/colour/v2/ranks.h"

namespace nqueens::colour {

struct Necklace {
  std::uint32_t rows;    // of the fuller colour, in the first turn
  std::uint32_t shapes;  // of that colour, until the turns repeat
  unsigned orbit;        // how many necklaces it stands for
  Ranks ranks;
};

// The turns in which the fuller colour has one shape.
struct Turns {
  std::optional<Colour> many;  // nothing if the spread cut leaves it no placement
  int first = 0;
  int count = 0;
};

class Necklaces {
 public:
  Necklaces(int n, int queens);
  Necklaces(const Necklaces&) = delete;  // colours point into it

  // Each necklace has one place, and some places have none. Those with the most columns come first.
  [[nodiscard]] std::uint32_t places() const { return stripStarts_.back(); }
  [[nodiscard]] std::optional<Necklace> find(std::uint32_t place) const;

  [[nodiscard]] Turns turns(const Necklace& necklace, std::uint32_t shape) const;

  // The other colour in one turn. Its sliced groups are the fuller colour's probing groups, and vice versa.
  [[nodiscard]] Colour few(const Necklace& necklace, int turn) const;

  // Of the groups of all four axes.
  [[nodiscard]] std::span<const std::uint32_t> ranks() const { return ranks_; }

  // The colours `few` and `many` with the largest lists, unless the spread cut leaves none.
  [[nodiscard]] std::vector<std::array<Colour, 2>> largest() const;

 private:
  [[nodiscard]] Colour lists(std::uint32_t rows, bool fuller, std::uint32_t groups) const;

  int n_;
  int k_;  // the fuller colour's queens in each class
  bool level_;
  std::array<Axis, 2> many_;  // by the parity of the columns
  std::array<Axis, 2> few_;
  std::vector<std::uint32_t> ranks_;
  std::vector<std::uint32_t> stripStarts_;  // a strip is the places with the same even rows
};

}  // namespace nqueens::colour
