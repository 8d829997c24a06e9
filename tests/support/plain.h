// Slow twins that are plainly right, and seeded boards to try them on.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <random>
#include <vector>

#include "core/board/solutions.h"
#include "nqueens/problem.h"

namespace nqueens::test {

using Arrangement = std::vector<int>;

// All solutions in lexicographic order, by comparing each new queen with each one before it.
inline void plainSolve(const Problem& problem, Arrangement& queens, std::vector<Arrangement>& found) {
  const auto row = static_cast<int>(queens.size());
  if (row == problem.size()) return found.push_back(queens);
  for (int column = 0; column < problem.size(); ++column) {
    bool safe = (problem.open(row) >> column & 1) != 0;
    for (int r = 0; safe && r < row; ++r) {
      safe = queens[r] != column && std::abs(queens[r] - column) != row - r;
    }
    if (!safe) continue;
    queens.push_back(column);
    plainSolve(problem, queens, found);
    queens.pop_back();
  }
}

inline std::vector<Arrangement> plainSolutions(const Problem& problem) {
  Arrangement queens;
  std::vector<Arrangement> found;
  plainSolve(problem, queens, found);
  return found;
}

inline std::vector<Arrangement> toColumns(const Solutions& solutions) {
  std::vector<Arrangement> all(solutions.size());
  for (std::size_t i = 0; i < all.size(); ++i) all[i].assign(solutions[i].begin(), solutions[i].end());
  return all;
}

// Each square is blocked with a chance of `percent`, and with `mirrored` its mirror image with it.
inline Problem randomBoard(int n, unsigned percent, bool mirrored, std::mt19937& random) {
  Problem problem(n);
  for (int row = 0; row < n; ++row) {
    for (int column = 0; column < (mirrored ? (n + 1) / 2 : n); ++column) {
      if (random() % 100 >= percent) continue;
      problem.block({row, column});
      if (mirrored) problem.block({row, n - 1 - column});
    }
  }
  return problem;
}

// Some solution of a large board, by swapping queens while that adds no clash.
inline Arrangement randomSolution(int n, std::mt19937& random) {
  Arrangement queens(n);
  std::iota(queens.begin(), queens.end(), 0);
  const auto clashes = [&] {
    std::vector<int> rising(std::size_t{2} * n);
    std::vector<int> falling(rising.size());
    int count = 0;
    for (int row = 0; row < n; ++row) count += rising[row + queens[row]]++ + falling[n + row - queens[row]]++;
    return count;
  };
  for (int now = clashes(); now > 0;) {
    int& a = queens[random() % n];
    int& b = queens[random() % n];
    std::swap(a, b);
    const int then = clashes();
    if (then <= now || random() % 2000 == 0) {
      now = then;
    } else {
      std::swap(a, b);
    }
  }
  return queens;
}

// A solution with `missing` of its queens taken off, so it has at least one completion.
inline Problem nearlyFilledBoard(int n, int missing, std::mt19937& random) {
  const Arrangement queens = randomSolution(n, random);
  Arrangement rows(n);
  std::iota(rows.begin(), rows.end(), 0);
  std::shuffle(rows.begin(), rows.end(), random);
  Problem problem(n);
  for (int i = missing; i < n; ++i) problem.place({rows[i], queens[rows[i]]});
  return problem;
}

}  // namespace nqueens::test
