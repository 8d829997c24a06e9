#include "core/formats/read/lists.h"

#include <algorithm>

namespace nqueens {
namespace {

int firstOf(std::span<const std::int64_t> numbers) { return std::ranges::count(numbers, 0) > 0 ? 0 : 1; }

std::string offTheBoard(const std::string& queen, const std::string& lines, int first, int n) {
  return queen + " is off the board, whose " + lines + " go from " + std::to_string(first) + " to " +
         std::to_string(n - 1 + first);
}

// In "queen 1 is in column 0", the rows count from 1 and the columns from 0. That is sure where each has all
// its numbers once.
void countAlike(std::vector<std::int64_t>& pairs) {
  std::vector<std::int64_t> lines[2];
  for (std::size_t i = 0; i < pairs.size(); ++i) lines[i % 2].push_back(pairs[i]);
  const int firsts[] = {firstOf(lines[0]), firstOf(lines[1])};
  if (firsts[0] == firsts[1] || lines[0].size() < 4 || !isPermutation(lines[0]) || !isPermutation(lines[1]))
    return;
  for (std::size_t i = 0; i < pairs.size(); ++i) pairs[i] -= firsts[i % 2];
}

}  // namespace

ReadBoard fromColumns(std::span<const std::int64_t> columns, std::size_t line) {
  const auto n = static_cast<int>(columns.size());
  const bool isPartial = std::ranges::count(columns, -1) > 0;
  const int first = isPartial && std::ranges::count(columns, n) == 0 ? 0 : firstOf(columns);
  ReadBoard read{{n}, {Form::Shape::kColumns, first}, line};
  read.board.queens.reserve(n);
  for (int row = 0; row < n && !read.fault; ++row) {
    if (columns[row] == -1) continue;
    read.board.queens.push_back({row, static_cast<int>(columns[row] - first)});
    if (columns[row] < first || columns[row] >= n + first)
      read.fault = offTheBoard("the queen of row " + std::to_string(row + 1), "columns", first, n);
  }
  return read;
}

ReadBoard fromPairs(std::vector<std::int64_t> numbers, Form::Shape shape, std::optional<int> size,
                    std::size_t line) {
  if (shape == Form::Shape::kPairs && !size) countAlike(numbers);
  const int first = shape == Form::Shape::kSquares ? 1 : firstOf(numbers);
  const std::int64_t queens = std::ssize(numbers) / 2;
  // A square that is far out is a slip, and no sign of a huge board.
  const int n = size.value_or(std::clamp(std::ranges::max(numbers) + 1 - first, queens, 2 * queens + 8));
  ReadBoard read{{n}, {shape, first}, line};
  for (std::size_t i = 0; i < numbers.size() && !read.fault; i += 2) {
    if (std::min(numbers[i], numbers[i + 1]) < first || std::max(numbers[i], numbers[i + 1]) >= n + first) {
      read.fault = offTheBoard("queen " + std::to_string(i / 2 + 1), "lines", first, n);
    }
    const auto row = static_cast<int>(shape == Form::Shape::kSquares ? n - numbers[i] : numbers[i] - first);
    read.board.queens.push_back({row, static_cast<int>(numbers[i + 1] - first)});
  }
  return read;
}

bool isPermutation(std::span<const std::int64_t> numbers) {
  const int first = firstOf(numbers);
  std::vector<bool> isThere(numbers.size());
  for (const std::int64_t number : numbers) {
    if (number < first || number - first >= std::ssize(numbers) || isThere[number - first]) return false;
    isThere[number - first] = true;
  }
  return true;
}

}  // namespace nqueens
