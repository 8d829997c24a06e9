// Boards that are written as lists of numbers.
#pragma once

#include <cstdint>
#include <span>

#include "core/formats/read/read_board.h"

namespace nqueens {

// Each row's column. They count from 0 if one is 0, and else from 1. A -1 is a row without a queen, and makes
// them count from 0 where they can.
ReadBoard fromColumns(std::span<const std::int64_t> columns, std::size_t line);

// A row and a column for each queen, which count likewise, or for kSquares a rank and a file. Without a size,
// the board is the smallest that has these squares and as many rows as queens.
ReadBoard fromPairs(std::vector<std::int64_t> numbers, Form::Shape shape, std::optional<int> size,
                    std::size_t line);

// Whether they are 0 to n - 1, or 1 to n, in some order.
bool isPermutation(std::span<const std::int64_t> numbers);

}  // namespace nqueens
