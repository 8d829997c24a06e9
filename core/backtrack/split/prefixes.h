// Cuts a problem into small subproblems lazily and in the order of their solutions, for listing.
#pragma once

#include <optional>
#include <vector>

#include "core/base/bits.h"
#include "nqueens/problem.h"

namespace nqueens {

// A guess at the number of solutions, often out by a factor of ten. Exactly 0 if a row is closed.
double roughCount(const Problem& problem);

class Prefixes {
 public:
  // Fills rows from the top, at least one where there is a choice, until the rough count of what is left
  // is at most `target`.
  Prefixes(const Problem& problem, double target);

  std::optional<Problem> next();

 private:
  struct Level {
    Problem problem;
    int row;
    Mask untried;
  };

  // Branches on the first row that has a choice. False if none has.
  bool descend(const Problem& problem);

  double target_;
  std::vector<Level> levels_;
  std::optional<Problem> whole_;  // a problem with nothing to branch on
};

}  // namespace nqueens
