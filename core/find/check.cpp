#include "core/find/check.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "core/base/stop.h"

namespace nqueens::finding {
namespace {

// The numbers low, low + step and so on, up to high.
struct Progression {
  Progression(std::int64_t first, std::int64_t signedStep, std::int64_t length)
      : low(std::min(first, first + signedStep * (length - 1))),
        high(std::max(first, first + signedStep * (length - 1))),
        step(length == 1 ? 1 : std::abs(signedStep)) {}

  [[nodiscard]] bool has(std::int64_t number) const {
    return low <= number && number <= high && (number - low) % step == 0;
  }

  // Where both overlap, their pattern repeats after the product of their steps.
  [[nodiscard]] bool meets(const Progression& other) const {
    const std::int64_t from = std::max(low, other.low);
    const std::int64_t to = std::min({high, other.high, from + step * other.step});
    for (std::int64_t number = from; number <= to; ++number) {
      if (has(number) && other.has(number)) return true;
    }
    return false;
  }

  std::int64_t low;
  std::int64_t high;
  std::int64_t step;
};

// Two queens share a column or a diagonal where column + slope * row is the same, for a slope of 0, 1 or -1.
// Along a run that number is a progression.
bool runsSolve(const std::vector<Columns::Run>& runs, int n) {
  for (const std::int64_t slope : {0, 1, -1}) {
    std::vector<Progression> taken;
    std::int64_t row = 0;
    for (const Columns::Run& run : runs) {
      if (run.rows == 0) continue;
      const Progression lines(run.first + slope * row, run.step + slope, run.rows);
      if (run.rows < 0 || lines.step == 0 || (slope == 0 && (lines.low < 0 || lines.high >= n))) return false;
      if (std::ranges::any_of(taken, [&](const Progression& other) { return lines.meets(other); }))
        return false;
      taken.push_back(lines);
      row += run.rows;
    }
  }
  return true;
}

}  // namespace

bool solves(const Columns& columns, const Board& board, const std::stop_token& stop) {
  const int n = board.size;
  const auto hasQueen = [&](const Square& square) { return columns[square.row] == square.column; };
  if (columns.size() != n || !std::ranges::all_of(board.queens, hasQueen) ||
      std::ranges::any_of(board.blocked, hasQueen))
    return false;
  if (!columns.runs().empty() && board.queens.empty() && board.blocked.empty() && board.diagonals.empty()) {
    return runsSolve(columns.runs(), n);
  }

  const std::size_t size = n;
  std::vector<bool> hasColumn(size);
  std::vector<bool> hasSum(2 * size);
  std::vector<bool> hasDifference(2 * size);
  for (const Diagonal& diagonal : board.diagonals)
    (diagonal.rising ? hasSum : hasDifference)[diagonal.index] = true;
  for (std::size_t row = 0; row < size; ++row) {
    if (row % (1 << 16) == 0) throwIfStopped(stop);
    const auto column = static_cast<std::size_t>(columns[static_cast<int>(row)]);
    if (column >= size || hasColumn[column] || hasSum[row + column] || hasDifference[row + size - 1 - column])
      return false;
    hasColumn[column] = hasSum[row + column] = hasDifference[row + size - 1 - column] = true;
  }
  return true;
}

}  // namespace nqueens::finding
