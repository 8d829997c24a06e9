#include "core/board/symmetry.h"

#include <array>

#include "core/base/bits.h"

namespace nqueens {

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

}  // namespace nqueens
