#include "core/board/burnside.h"

#include <bit>

namespace nqueens {

// From n = 2 on, no reflection leaves a solution unchanged: a queen off its axis attacks its own image, and
// the axis holds only one. So a class has a solution for each symmetry, or half as many if a half turn leaves
// them unchanged, or a quarter as many if a quarter turn does.
Classes classesOf(const Puzzle& puzzle, Count all, std::optional<Count> halfTurn,
                  std::optional<Count> quarterTurn) {
  if (puzzle.size() < 2) return {halfTurn, quarterTurn, all};
  const std::size_t symmetries = puzzle.symmetries().count();
  const Count unchanged[] = {all, halfTurn.value_or(0), quarterTurn.value_or(0), 0};
  Count bySize[4] = {};  // the classes of 1, 2, 4 and 8 solutions
  for (std::size_t i = 0, size = symmetries; i < 3 && size > 0; ++i, size /= 2) {
    if (unchanged[i] < unchanged[i + 1] || (unchanged[i] - unchanged[i + 1]) % size != 0) {
      throw ImpossibleCount("the count " + toString(all) + " cannot be right: it fails the check modulo " +
                            std::to_string(symmetries) +
                            " against the symmetric solutions, of which there are " + toString(unchanged[1]) +
                            " for the half turn and " + toString(unchanged[2]) + " for the quarter turn");
    }
    bySize[std::countr_zero(size)] = (unchanged[i] - unchanged[i + 1]) / size;
  }
  return {halfTurn, quarterTurn, bySize[0], bySize[1], bySize[2], bySize[3]};
}

// The classes have 8, 4 or 2 solutions. Those of 2 are in sets of four queens that a quarter turn moves
// round, and each such set can be mirrored by itself. From n = 8 on there are two sets or more, so these
// solutions come in fours too. There is none at n = 6 or 7, as n must be 4 k or 4 k + 1.
void requireDivisible(const Puzzle& puzzle, Count all) {
  const int divisor = puzzle.size() >= 6 ? 4 : puzzle.size() >= 2 ? 2 : 1;
  if (!puzzle.hasEmptyBoard() || all % divisor == 0) return;
  throw ImpossibleCount("the count " + toString(all) +
                        " cannot be right: the board's symmetries make it a multiple of " +
                        std::to_string(divisor));
}

}  // namespace nqueens
