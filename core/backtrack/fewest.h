// The fewest method: backtracking that branches on the row or column with the fewest open squares. It suits
// boards with many placed queens or blocked squares, where the best next line is rarely the next row.
#pragma once

#include <cstdint>
#include <stop_token>

#include "core/backtrack/split/split.h"
#include "core/board/solutions.h"
#include "core/plan/plan.h"
#include "nqueens/problem.h"

namespace nqueens {

// What the method hands to its kernel.
struct FewestJob {
  int n = 0;
  std::uint64_t open[Problem::kMaxSize] = {};
  Solutions* found = nullptr;  // null to count only
  const std::stop_token* stop = nullptr;
};

// Splits on choices like the search's own, a level at a time, until there are enough subproblems.
Split splitFewest(const Problem& problem, Purpose purpose);

}  // namespace nqueens
