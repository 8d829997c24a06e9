#include "core/formats/read/lists.h"

#include <algorithm>

#include <fmt/ranges.h>

namespace nqueens {
namespace {

int firstOf(NumberSpan numbers) { return std::ranges::count(numbers, 0) > 0 ? 0 : 1; }

}  // namespace

ReadBoard fromColumns(NumberSpan columns, std::size_t line, std::optional<int> given) {
  const auto n = static_cast<int>(columns.size());
  const bool isPartial = std::ranges::count(columns, -1) > 0;
  const int first = given.value_or(isPartial && std::ranges::count(columns, n) == 0 ? 0 : firstOf(columns));
  ReadBoard read{{n}, {Shape::kColumns, first}, line};
  read.board.queens.reserve(n);
  for (int row = 0; row < n && !read.fault; ++row) {
    if (columns[row] == -1) continue;
    read.board.queens.push_back({row, static_cast<int>(columns[row] - first)});
    if (columns[row] >= first && columns[row] < n + first) continue;
    read.fault =
        fmt::format("the queen of row {} is off the board, whose columns go from {} to {}{}", row + 1, first,
                    n - 1 + first, columns[row] == n + first ? ", or else a queen is missing" : "");
  }
  return read;
}

// In "queen 1 is in column 0", the rows count from 1 and the columns from 0. That is sure where each has all
// its numbers once.
ReadBoard fromEntries(std::span<const Entry> entries, std::optional<int> size) {
  Numbers lines[2];
  for (const Entry& entry : entries) {
    if (!entry.first) lines[0].push_back(entry.lines[0]), lines[1].push_back(entry.lines[1]);
  }
  const std::int64_t count = std::ssize(entries);
  int firsts[] = {firstOf(lines[0]), firstOf(lines[1])};
  if (count < 4 || size.value_or(count) != count || !isPermutation(lines[0]) || !isPermutation(lines[1]))
    firsts[0] = firsts[1] = std::min(firsts[0], firsts[1]);
  const auto at = [&](const Entry& entry, int i) { return entry.lines[i] - entry.first.value_or(firsts[i]); };
  std::int64_t largest = 0;
  for (const Entry& entry : entries) largest = std::max({largest, at(entry, 0), at(entry, 1)});
  // A square that is far out is a slip, and no sign of a huge board.
  const int n = size.value_or(std::clamp(largest + 1, count, 2 * count + 8));
  ReadBoard read{{n}, {entries[0].shape, entries[0].first.value_or(firsts[1])}, entries[0].line};
  for (const Entry& entry : entries) {
    const auto [row, column] = std::pair(at(entry, 0), at(entry, 1));
    const bool isDiagonal = entry.role == Role::kDiagonals;
    if (row < 0 || column < 0 || row >= (isDiagonal ? 2 * n - 1 : n) || column >= (isDiagonal ? 2 : n)) {
      read.line = entry.line;
      read.fault = fmt::format("the {} [{}] is off the board, which has {} lines from {}",
                               isDiagonal ? "diagonal" : "square", fmt::join(entry.lines, ", "), n,
                               entry.first.value_or(firsts[1]));
      break;
    }
    const Square square{int(entry.shape == Shape::kSquares ? n - 1 - row : row), int(column)};
    std::vector<Square>& squares = entry.role == Role::kBlocked ? read.board.blocked : read.board.queens;
    isDiagonal ? read.board.diagonals.push_back({column == 1, square.row}) : squares.push_back(square);
  }
  return read;
}

bool isPermutation(NumberSpan numbers) {
  Numbers sorted(numbers.begin(), numbers.end());
  std::ranges::sort(sorted);
  return std::ranges::adjacent_find(sorted) == sorted.end() &&
         (sorted.empty() || (sorted[0] >= 0 && sorted.back() == firstOf(numbers) + std::ssize(sorted) - 1));
}

}  // namespace nqueens
