#include "core/backtrack/split/prefixes.h"

#include <bit>
#include <utility>

namespace nqueens {

double roughCount(const Problem& problem) {
  // Let each of the r undecided rows pick an open square at random. Their columns differ with a chance
  // of about r! / r^r, and their diagonals with about kClear^r, which fits the empty boards.
  constexpr double kClear = 0.42;
  double count = 1;
  int rows = 0;
  for (int row = 0; row < problem.size(); ++row) {
    const int squares = std::popcount(problem.open(row));
    count *= squares;
    if (squares > 1) ++rows;
  }
  for (int i = 1; i <= rows; ++i) count *= kClear * i / rows;
  return count;
}

Prefixes::Prefixes(const Puzzle& puzzle, const Problem& problem, double target, IsHopeless isHopeless)
    : puzzle_(puzzle), target_(target), isHopeless_(std::move(isHopeless)) {
  if (!descend(problem)) whole_ = problem;
}

bool Prefixes::descend(const Problem& problem) {
  for (int row = 0; row < problem.size(); ++row) {
    if (withoutLowestBit(problem.open(row)) == 0) continue;
    levels_.push_back({problem, row, problem.open(row)});
    return true;
  }
  return false;
}

std::optional<Problem> Prefixes::next() {
  constexpr double kWorthACheck = 300;  // the check is serial, and costs about as much as a few subproblems
  while (!levels_.empty()) {
    Level& level = levels_.back();
    if (level.untried == 0) {
      levels_.pop_back();
      continue;
    }
    Problem child = level.problem;
    puzzle_.place(child, {level.row, std::countr_zero(level.untried)});
    level.untried = withoutLowestBit(level.untried);
    const double count = roughCount(child);
    if (count == 0) continue;
    if (count > kWorthACheck * target_ && isHopeless_ && isHopeless_(child))
      return Problem::fromRows(std::vector<Mask>(child.size()));
    if (count <= target_ || !descend(child)) return child;
  }
  return std::exchange(whole_, std::nullopt);
}

}  // namespace nqueens
