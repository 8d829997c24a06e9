// Seeded boards of any size, and a slow twin that solves them square by square.
#pragma once

#include "core/board/board.h"
#include "core/board/symmetry.h"
#include "tests/support/plain.h"

namespace nqueens::test {

inline bool mayStand(const Board& board, const std::vector<Square>& queens, Square square) {
  const auto attacks = [&](Square queen) {
    return queen.row == square.row || queen.column == square.column ||
           std::abs(queen.row - square.row) == std::abs(queen.column - square.column);
  };
  const auto covers = [&](Diagonal diagonal) {
    return diagonal.index ==
           (diagonal.rising ? square.row + square.column : square.row - square.column + board.size - 1);
  };
  return std::ranges::none_of(queens, attacks) && std::ranges::none_of(board.diagonals, covers) &&
         std::ranges::count(board.blocked, square) == 0;
}

inline void plainComplete(const Board& board, std::vector<Square>& queens, const std::vector<Square>& open,
                          std::vector<Arrangement>& found) {
  if (std::ssize(queens) == board.size) {
    found.emplace_back(board.size);
    for (const Square queen : queens) found.back()[queen.row] = queen.column;
  }
  for (const Square square : open) {
    if (square.row != open[0].row) break;
    std::vector<Square> rest = open;
    std::erase_if(rest, [&](Square other) { return !mayStand({}, {square}, other); });
    queens.push_back(square);
    plainComplete(board, queens, rest, found);
    queens.pop_back();
  }
}

// In lexicographic order.
inline std::vector<Arrangement> plainSolutions(const Board& board) {
  std::vector<Square> queens;
  for (const Square queen : board.queens) {
    if (std::ranges::count(queens, queen) > 0) continue;
    if (!mayStand(board, queens, queen)) return {};
    queens.push_back(queen);
  }
  std::vector<Square> open;
  for (int i = 0; i < board.size * board.size; ++i) {
    if (mayStand(board, queens, {i / board.size, i % board.size}))
      open.push_back({i / board.size, i % board.size});
  }
  std::vector<Arrangement> found;
  plainComplete(board, queens, open, found);
  return found;
}

inline Square anySquare(int n, std::mt19937& random) {
  return {static_cast<int>(random() % n), static_cast<int>(random() % n)};
}

// The ten subgroups of the eight symmetries, a bit for each member.
constexpr unsigned kGroups[] = {0x01, 0x03, 0x05, 0x09, 0x11, 0x81, 0x0f, 0x99, 0x69, 0xff};

inline std::vector<Square> imagesOf(Square square, Symmetries group, int n) {
  std::vector<Square> squares;
  for (Symmetry symmetry = 0; symmetry < 8; ++symmetry) {
    if (group[symmetry]) squares.push_back(image(square, symmetry, n));
  }
  return squares;
}

inline Board withDiagonals(int n, int diagonals, std::mt19937& random) {
  Board board{n};
  while (std::ssize(board.diagonals) < diagonals) {
    const Diagonal diagonal{random() % 2 == 0, static_cast<int>(random() % (2 * n - 1))};
    if (std::ranges::count(board.diagonals, diagonal) == 0) board.diagonals.push_back(diagonal);
  }
  return board;
}

// With some of everything, and a solution about half of the time.
inline Board mixedBoard(int n, std::mt19937& random) {
  Board board = withDiagonals(n, static_cast<int>(random() % (n / 2 + 1)), random);
  for (auto left = random() % (n * n / 3 + 1); left > 0; --left)
    board.blocked.push_back(anySquare(n, random));
  for (auto left = random() % 4; left > 1; --left) board.queens.push_back(anySquare(n, random));
  return board;
}

// The solution, without so many of its queens.
inline Board withoutQueens(const Arrangement& solution, int missing, std::mt19937& random) {
  Board board{static_cast<int>(solution.size())};
  for (int row = 0; row < board.size; ++row) board.queens.push_back({row, solution[row]});
  for (; missing > 0; --missing) {
    std::swap(board.queens[random() % board.queens.size()], board.queens.back());
    board.queens.pop_back();
  }
  return board;
}

inline Arrangement arrangementOf(const Columns& columns) { return {columns.begin(), columns.end()}; }

}  // namespace nqueens::test
