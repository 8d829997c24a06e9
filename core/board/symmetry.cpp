#include "core/board/symmetry.h"

#include <array>
#include <bit>
#include <stdexcept>

#include "core/backtrack/split/split.h"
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

// Backtracking that places each queen together with its images under the turn.
template <Turn kTurn>
class SymmetricSearch {
 public:
  static Tally run(const Problem& problem, const Kernels& /*unused*/, Solutions* /*unused*/,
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
          (kTurn == Turn::kHalf ||
           (take(next, {column, edge_ - row}) && take(next, {edge_ - column, row})))) {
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

bool isMirrorSymmetric(const Problem& problem) {
  for (int row = 0; row < problem.size(); ++row) {
    if (problem.open(row) != reversed(problem.open(row), problem.size())) return false;
  }
  return true;
}

Problem transposed(const Problem& problem) {
  std::array<Mask, Problem::kMaxSize> rows{};
  for (int row = 0; row < problem.size(); ++row) {
    for (int column = 0; column < problem.size(); ++column) {
      rows[column] |= (problem.open(row) >> column & 1) << row;
    }
  }
  return Problem::fromRows(std::span(rows).first(problem.size()));
}

Problem upsideDown(const Problem& problem) {
  std::array<Mask, Problem::kMaxSize> rows{};
  for (int row = 0; row < problem.size(); ++row) rows[row] = problem.open(problem.size() - 1 - row);
  return Problem::fromRows(std::span(rows).first(problem.size()));
}

bool isFirstOfClass(Solution solution) {
  const int edge = static_cast<int>(solution.size()) - 1;
  std::array<std::uint8_t, Problem::kMaxSize> transpose{};
  for (int row = 0; row <= edge; ++row) transpose[solution[row]] = row;

  // Three independent choices make the 8 symmetries: transpose, turn upside down, mirror.
  for (int symmetry = 1; symmetry < 8; ++symmetry) {
    const std::uint8_t* columns = (symmetry & 4) != 0 ? transpose.data() : solution.data();
    for (int row = 0; row <= edge; ++row) {
      const int column = columns[(symmetry & 2) != 0 ? edge - row : row];
      const int image = (symmetry & 1) != 0 ? edge - column : column;
      if (image < solution[row]) return false;
      if (image > solution[row]) break;
    }
  }
  return true;
}

std::unique_ptr<Plan> planSymmetric(int n, Turn turn) {
  assert(n <= 32);
  // The mirror image of a symmetric solution is symmetric too, so the row split's weights hold.
  const int depth = std::min(n / 6, 3);
  return planSearch(
      splitRows(Problem(n), Purpose::kCount, depth),
      turn == Turn::kHalf ? SymmetricSearch<Turn::kHalf>::run : SymmetricSearch<Turn::kQuarter>::run);
}

Count classesByBurnside(int n, Count all, Count halfTurn, Count quarterTurn) {
  // The number of classes is the mean number of solutions that a symmetry fixes. From n = 2 on, a
  // reflection fixes none: a queen off its axis attacks its own image, and the axis holds only one.
  const Count byReflections = n < 2 ? 4 * all : 0;
  const Count fixed = all + halfTurn + 2 * quarterTurn + byReflections;
  if (fixed % 8 != 0) {
    throw std::runtime_error("the count " + toString(all) + " cannot be right: it fails Burnside's lemma");
  }
  return fixed / 8;
}

}  // namespace nqueens
