#include "core/find/hopeless.h"

#include <algorithm>

#include "core/backtrack/fewest.h"
#include "core/board/board.h"

namespace nqueens::finding {

// The weights grow slowly where a position only just fails. This takes at most about half a second.
bool fitClosely(Chances& chances, const Position& position, const std::stop_token& stop) {
  const std::size_t rounds = std::clamp<std::size_t>(50'000'000 / (position.spots().size() + 1), 1, 1000);
  return chances.fit(position, static_cast<int>(rounds), 0.003, stop);
}

bool isHopeless(const Puzzle& puzzle, const Problem& problem, std::uint64_t nodes, const Kernels& kernels,
                const std::stop_token& stop) {
  FewestJob job{.n = problem.size(),
                .stop = &stop,
                .attacks = puzzle.attacks(),
                .mostNodes = nodes,
                .endsAtFirst = true};
  for (int row = 0; row < job.n; ++row) job.open[row] = problem.open(row);
  const Tally tally = kernels.fewest(job);
  if (tally.solutions > 0 || tally.nodes < nodes) return tally.solutions == 0;

  std::vector<int> rows(job.n);
  std::vector<int> columns(job.n);
  for (int i = 0; i < job.n; ++i) {
    rows[i] = puzzle.onBoard({i, i}).row;
    columns[i] = puzzle.onBoard({i, i}).column;
  }
  Position position =
      Position::of(rows, columns, [&](Square square) { return isOpen(problem, square); }).value();
  // A queen that is already placed would take the weights of its diagonals towards 0 for ever.
  while (const std::optional<Spot> queen = position.forcedQueen()) position.place({&*queen, 1});
  Chances chances;
  return position.isStuck() || !fitClosely(chances, position, stop);
}

}  // namespace nqueens::finding
