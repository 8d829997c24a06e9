// Counts solutions up to symmetry without looking at them, by the argument of Burnside's lemma.
#pragma once

#include <stdexcept>

#include "core/board/puzzle.h"
#include "nqueens/count.h"

namespace nqueens {

// A number that the board's symmetries rule out.
class ImpossibleCount : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The classes of a puzzle's `all` solutions, given those that each of its turns leaves unchanged. Throws
// ImpossibleCount if the three numbers cannot all be right.
Classes classesOf(const Puzzle& puzzle, Count all, std::optional<Count> halfTurn,
                  std::optional<Count> quarterTurn);

// The part of that check which needs no search. It is for empty boards, and passes any other.
void requireDivisible(const Puzzle& puzzle, Count all);

}  // namespace nqueens
