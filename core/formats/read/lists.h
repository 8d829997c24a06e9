// Makes boards of lists of numbers. Unless `first` is given, they count from 0 if one of them is 0, and else
// from 1.
#pragma once

#include <span>

#include "core/formats/read/other_text.h"

namespace nqueens {

using NumberSpan = std::span<const std::int64_t>;

// Each row's column. A -1 is a row without a queen, and makes the others count from 0 where they can.
ReadBoard fromColumns(NumberSpan columns, std::size_t line, std::optional<int> first = {});

// An item of a list of pairs or squares.
struct Entry {
  std::int64_t lines[2];  // a row and a column, a rank and a file, or a diagonal and its direction
  std::size_t line = 0;
  Shape shape = Shape::kPairs;
  Role role = Role::kQueens;
  std::optional<int> first = {};
};

// Without a size, the board is the smallest that has these squares and as many rows as entries.
ReadBoard fromEntries(std::span<const Entry> entries, std::optional<int> size = {});

// Whether they are 0 to n - 1, or 1 to n, in some order.
bool isPermutation(NumberSpan numbers);

}  // namespace nqueens
