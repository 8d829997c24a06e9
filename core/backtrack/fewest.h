// The fewest method: backtracking that branches on the row or column with the fewest open squares. It suits
// boards with many placed queens or blocked squares, where the best next line is rarely the next row.
#pragma once

#include <cstdint>
#include <stop_token>

#include "core/backtrack/split/split.h"
#include "core/board/solutions.h"
#include "nqueens/problem.h"

namespace nqueens {

// What the method hands to its kernel.
struct FewestJob {
  int n = 0;
  std::uint64_t open[Problem::kMaxSize] = {};
  Solutions* found = nullptr;  // If this is null, the kernel only counts.
  const std::stop_token* stop = nullptr;
  const std::uint64_t* attacks = nullptr;  // the table of Puzzle::attacks
  std::uint64_t mostNodes = UINT64_MAX;    // The search ends after so many, finished or not.
  bool endsAtFirst = false;                // The search ends with its first solution.
};

// Splits on choices like the search's own, a level at a time, until there are enough subproblems.
Split splitFewest(const Puzzle& puzzle, Purpose purpose);

// The open squares of the line that has the fewest, among the lines without one of `queens`.
std::vector<Square> narrowestLine(const Problem& problem, const std::vector<Square>& queens);

}  // namespace nqueens
