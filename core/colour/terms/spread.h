// The spread cut: many queens of one colour need rows and columns that lie far apart.
//
// Write S(x) for the sum of the squared distances of the queens' x from their mean. Then
//
//     S(row + column) + S(row - column) = 2 S(row) + 2 S(column),
//
// as the mixed terms cancel. The q queens of one colour are on q different diagonals of one parity in each
// direction, and q different numbers that are 2 or more apart have S >= q (q^2 - 1) / 3. Therefore
//
//     S(row) + S(column) >= q (q^2 - 1) / 3.
//
// Distances from the board's centre have no smaller a sum of squares than those from the mean. So a
// colour's columns have a moment (see geometry.h) of at least 4 q (q^2 - 1) / 3 - 4 S(row).
#pragma once

#include <bit>

#include "core/colour/terms/geometry.h"

namespace nqueens::colour {

// No placement of a colour on the rows of `a` and `b` has columns whose moments add up to less.
constexpr int leastColumnMoment(const ListSpec& a, const ListSpec& b) {
  int queens = 0;
  int sum = 0;  // It adds up the rows' signed distances from the centre, doubled.
  int squares = 0;
  for (const ListSpec* spec : {&a, &b}) {
    for (Lines rows = spec->rows; rows != 0; rows &= rows - 1) {
      const int distance = 2 * (2 * std::countr_zero(rows) + spec->rowParity) - spec->n + 1;
      ++queens;
      sum += distance;
      squares += distance * distance;
    }
  }
  if (queens == 0) return 0;
  return 4 * queens * (queens * queens - 1) / 3 - squares + sum * sum / queens;
}

}  // namespace nqueens::colour
