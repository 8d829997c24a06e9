#include "core/backtrack/fewest.h"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "core/backtrack/search.h"
#include "core/base/bits.h"
#include "core/board/board.h"

namespace nqueens {

std::vector<Square> narrowestLine(const Problem& problem, const std::vector<Square>& queens) {
  const int n = problem.size();
  std::array<int, Problem::kMaxSize> inRow{};
  std::array<int, Problem::kMaxSize> inColumn{};
  for (int row = 0; row < n; ++row) {
    for (Mask open = problem.open(row); open != 0; open = withoutLowestBit(open)) {
      ++inRow[row];
      ++inColumn[std::countr_zero(open)];
    }
  }
  for (const Square queen : queens) inRow[queen.row] = inColumn[queen.column] = n + 1;
  const auto row = static_cast<int>(std::min_element(inRow.data(), inRow.data() + n) - inRow.data());
  const auto column =
      static_cast<int>(std::min_element(inColumn.data(), inColumn.data() + n) - inColumn.data());

  std::vector<Square> squares;
  for (int i = 0; i < n; ++i) {
    const Square square = inRow[row] <= inColumn[column] ? Square{row, i} : Square{i, column};
    if (isOpen(problem, square)) squares.push_back(square);
  }
  return squares;
}

Split splitFewest(const Puzzle& puzzle, Purpose /*unused*/) {
  using Queens = std::vector<Square>;
  const Problem& problem = puzzle.problem();
  // Splitting is serial and slower than the kernel, so it stops at a quarter of the usual number.
  constexpr std::size_t kEnough = kEnoughSubproblems / 4;
  std::vector<Queens> level = {{}};
  for (int depth = 0; level.size() < kEnough && problem.size() - depth > kRowsLeft; ++depth) {
    std::vector<Queens> next;
    for (const Queens& queens : level) {
      Problem subproblem = problem;
      for (const Square queen : queens) puzzle.place(subproblem, queen);
      for (const Square square : narrowestLine(subproblem, queens)) {
        next.emplace_back(queens).push_back(square);
      }
    }
    level = std::move(next);
  }
  Split split(puzzle, "fewest-v1");
  for (const Queens& queens : level) split.add(queens, 1);
  return split;
}

Tally searchFewest(const Problem& problem, SearchTools& tools, Solutions* found,
                   const std::stop_token& stop) {
  FewestJob job{.n = problem.size(), .found = found, .stop = &stop, .attacks = tools.attacks};
  for (int row = 0; row < job.n; ++row) job.open[row] = problem.open(row);
  return tools.kernels.fewest(job);
}

}  // namespace nqueens
