#include "core/backtrack/symmetric.h"

#include <bit>

#include "core/backtrack/fewest.h"
#include "core/base/bits.h"
#include "core/base/stop.h"

namespace nqueens {
namespace {

// The lines that hold a queen. The 2n - 1 diagonals of each direction fit a mask for n <= 32.
struct Lines {
  Mask rows = 0;
  Mask columns = 0;
  Mask rising = 0;   // bit row + column
  Mask falling = 0;  // bit column - row + n - 1
};

// Backtracking that places each queen together with its images under the turn. It is for empty boards,
// where it is far faster than `fewest`.
template <Symmetry kTurn>
class SymmetricSearch {
 public:
  static Tally run(const Problem& problem, SearchTools& /*unused*/, Solutions* /*unused*/,
                   const std::stop_token& stop) {
    SymmetricSearch search(problem, stop);
    Lines lines;
    // The turn pairs up all squares but the centre, so an odd number of queens has one there.
    const int n = problem.size();
    if (n % 2 == 0 || search.take(lines, {n / 2, n / 2})) search.fill(lines, 0);
    return search.tally_;
  }

 private:
  SymmetricSearch(const Problem& problem, const std::stop_token& stop)
      : problem_(problem), edge_(problem.size() - 1), stop_(stop) {}

  [[nodiscard]] Mask open(const Lines& lines, int row) const {
    return problem_.open(row) & ~(lines.columns | lines.rising >> row | lines.falling >> (edge_ - row));
  }

  bool take(Lines& lines, Square queen) const {
    if ((lines.rows & bit(queen.row)) != 0 || (open(lines, queen.row) & bit(queen.column)) == 0) return false;
    lines.rows |= bit(queen.row);
    lines.columns |= bit(queen.column);
    lines.rising |= bit(queen.row + queen.column);
    lines.falling |= bit(queen.column - queen.row + edge_);
    return true;
  }

  void fill(const Lines& lines, int depth) {
    const int row = std::countr_one(lines.rows);
    if (row > edge_) {
      ++tally_.solutions;
      return;
    }
    if (problem_.size() / 2 - depth > kRowsWithoutPolling / 2) throwIfStopped(stop_);
    for (Mask squares = open(lines, row); squares != 0; squares = withoutLowestBit(squares)) {
      const int column = std::countr_zero(squares);
      Lines next = lines;
      if (take(next, {row, column}) && take(next, {edge_ - row, edge_ - column}) &&
          (kTurn == kHalfTurn || (take(next, {column, edge_ - row}) && take(next, {edge_ - column, row})))) {
        fill(next, depth + 1);
      }
    }
  }

  const Problem& problem_;
  int edge_;
  const std::stop_token& stop_;
  Tally tally_;
};

}  // namespace

std::unique_ptr<Plan> planSymmetric(const Puzzle& puzzle, Symmetry turn) {
  if (!puzzle.isEmptyBoard())
    return planSearch(splitFewest(puzzle.unchangedBy(turn), Purpose::kCount), searchFewest);
  const int n = puzzle.size();
  assert(n <= 32);
  // The mirror image of a symmetric solution is symmetric too, so the row split's weights hold.
  const int depth = std::min(n / 6, 3);
  return planSearch(splitRows(Problem(n), Purpose::kCount, depth),
                    turn == kHalfTurn ? SymmetricSearch<kHalfTurn>::run : SymmetricSearch<kQuarterTurn>::run);
}

}  // namespace nqueens
