// Cuts a problem into small subproblems lazily and in the order of their solutions, for listing.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/board/puzzle.h"

namespace nqueens {

// A guess at the number of solutions, often out by a factor of ten. Exactly 0 if a row is closed.
double roughCount(const Problem& problem);

class Prefixes {
 public:
  // Whether it is proven that a subproblem has no solution.
  using IsHopeless = std::function<bool(const Problem&)>;

  // Fills rows from the top of `problem`, which is the puzzle's or a subproblem of that. It fills at least
  // one where there is a choice, and goes on until the rough count of what is left is at most `target`. The
  // puzzle must outlive it.
  Prefixes(const Puzzle& puzzle, const Problem& problem, double target, IsHopeless isHopeless = {});

  // A hopeless prefix comes as a problem without open squares, so that no call takes long.
  std::optional<Problem> next();

 private:
  struct Level {
    Problem problem;
    int row;
    Mask untried;
  };

  // Branches on the first row that has a choice. False if none has.
  bool descend(const Problem& problem);

  const Puzzle& puzzle_;
  double target_;
  IsHopeless isHopeless_;
  std::vector<Level> levels_;
  std::optional<Problem> whole_;  // a problem with nothing to branch on
};

}  // namespace nqueens
