// What a textbook search does next, for those who watch it.
#pragma once

#include <functional>

#include "core/board/solutions.h"
#include "nqueens/problem.h"

namespace nqueens {

struct SearchStep {
  enum class Kind {
    kAttacked,  // it has tried the square, in vain
    kPlaced,    // it has tried the square, and put a queen there
    kSolution,
    kBack  // it has taken the queen off the square again
  };

  Kind kind;
  Square square;
  Solution above;  // the columns of the queens in the rows above it; of all queens, for a solution
};

// Returns whether to go on.
using Watcher = std::function<bool(const SearchStep&)>;

}  // namespace nqueens
