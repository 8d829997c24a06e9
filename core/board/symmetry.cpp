#include "core/board/symmetry.h"

#include <array>

#include "core/base/bits.h"
#include "core/base/text.h"
#include "core/board/board.h"
#include "nqueens/error.h"

namespace nqueens {

Turn parseTurn(std::string_view name) {
  for (const Turn turn : {Turn::kHalf, Turn::kQuarter}) {
    if (lowerCase(trim(name)) == nameOf(turn)) return turn;
  }
  throw InvalidInput("symmetric solutions are those of a turn, half or quarter, not " + quote(name));
}

Board withTurnedQueens(Board board, Turn turn) {
  const std::size_t images = board.queens.size() * (periodOf(turn) - 1);
  for (std::size_t i = 0; i < images; ++i)
    board.queens.push_back(image(board.queens[i], symmetryOf(turn), board.size));
  return board;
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

Symmetries symmetriesOf(const Problem& problem) {
  const int n = problem.size();
  Symmetries symmetries = kAllSymmetries;
  for (Symmetry symmetry = 1; symmetry < symmetries.size(); ++symmetry) {
    for (int i = 0; i < n * n; ++i) {
      if (isOpen(problem, {i / n, i % n}) != isOpen(problem, image({i / n, i % n}, symmetry, n)))
        symmetries[symmetry] = false;
    }
  }
  return symmetries;
}

bool isFirstOfClass(Solution solution, Symmetries symmetries) {
  const int edge = static_cast<int>(solution.size()) - 1;
  std::array<std::uint8_t, Problem::kMaxSize> transpose{};
  for (int row = 0; row <= edge; ++row) transpose[solution[row]] = row;

  for (Symmetry symmetry = 1; symmetry < symmetries.size(); ++symmetry) {
    if (!symmetries[symmetry]) continue;
    const std::uint8_t* columns = (symmetry & kTranspose) != 0 ? transpose.data() : solution.data();
    for (int row = 0; row <= edge; ++row) {
      const int column = columns[(symmetry & kUpsideDown) != 0 ? edge - row : row];
      const int other = (symmetry & kMirror) != 0 ? edge - column : column;
      if (other < solution[row]) return false;
      if (other > solution[row]) break;
    }
  }
  return true;
}

}  // namespace nqueens
