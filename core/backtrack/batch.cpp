// The batch method: takes the rows with a known queen out of a problem, and gives the rest to the SIMD
// kernel in batch_kernel.h.

#include "core/backtrack/batch.h"

#include <algorithm>
#include <bit>

#include "core/backtrack/search.h"
#include "core/base/bits.h"
#include "core/board/board.h"
#include "core/board/symmetry.h"

namespace nqueens {
namespace {

// The ways to fill the upper half of the undecided rows, if their queens did not attack each other. A search
// spends its time just below those rows.
double breadth(const Problem& problem) {
  double ways = 1;
  for (int row = 0, undecided = 0; row < problem.size() && undecided < problem.size() / 2; ++row) {
    const int squares = std::popcount(problem.open(row));
    ways *= squares;
    undecided += squares > 1 ? 1 : 0;
  }
  return ways;
}

// A count is the same from any side of the board. Starting at the narrowest saves 8% on the border split.
Problem narrowestSideUp(const Problem& problem) {
  const Problem transpose = transposed(problem);
  const Problem sides[] = {problem, upsideDown(problem), transpose, upsideDown(transpose)};
  double breadths[std::size(sides)];
  std::ranges::transform(sides, breadths, breadth);
  return sides[std::ranges::min_element(breadths) - breadths];
}

}  // namespace

Tally searchBatch(const Problem& problem, SearchTools& tools, Solutions* found, const std::stop_token& stop) {
  const int n = problem.size();
  assert(n <= kMaxBatchSize);
  BatchJob job{.free = static_cast<std::uint32_t>(allLines(n)),
               .found = found,
               .stop = &stop,
               .scratch = tools.scratch.reserve(kBatchScratchBytes)};

  const Problem rest = withKnownQueens(found == nullptr ? narrowestSideUp(problem) : problem);
  for (int row = 0; row < n; ++row) {
    if (rest.open(row) == 0) return {};
    if (isOneLine(rest.open(row))) {
      job.columns[row] = std::countr_zero(rest.open(row));
      job.free ^= rest.open(row);
    } else {
      job.row[job.rows] = row;
      job.open[job.rows++] = rest.open(row);
    }
  }
  // One row cannot be left: it would have one free column, and so be known.
  if (job.rows > 0) return found == nullptr ? tools.kernels.countBatch(job) : tools.kernels.listBatch(job);
  if (found != nullptr) found->add(job.columns);
  return {.solutions = 1};
}

}  // namespace nqueens
