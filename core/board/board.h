// Working with a Board or a Problem, and squares as chess names them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "nqueens/board.h"

namespace nqueens {

// Throws InvalidInput if it is too large, or something on it is off it.
void requireValid(const Board& board);
void requireOnBoard(Square square, int n);

bool isEmpty(const Board& board);

// The same board or solution, with rows and columns swapped.
Board transposed(Board board);
Columns transposed(const Columns& columns);

// The two diagonals through a square.
constexpr int risingIndex(Square square) { return square.row + square.column; }
constexpr int fallingIndex(Square square, int n) { return square.row - square.column + n - 1; }

// Each row's column, or -1 where it has none of these queens.
std::vector<int> placedColumns(const std::vector<Square>& queens, int n);

// The blocked squares, with those of the blocked diagonals.
std::vector<Square> allBlocked(const Board& board);

// The board as a Problem. It must be at most Problem::kMaxSize wide.
Problem toProblem(const Board& board);

inline bool isOpen(const Problem& problem, Square square) {
  return (problem.open(square.row) >> square.column & 1) != 0;
}

// The same problem, with a queen placed on each row's only open square. That can leave another row with one
// square, or with none.
Problem withKnownQueens(Problem problem);

// Whether queens on two different squares attack each other.
constexpr bool attack(Square a, Square b) {
  return a.row == b.row || a.column == b.column || a.row + a.column == b.row + b.column ||
         a.row - a.column == b.row - b.column;
}

// If the queens alone rule out every solution, why: "the queens on a1 and b2 attack each other".
std::optional<std::string> findConflict(const Board& board);

// The first two queens that attack each other, as indices. It takes linear time, for boards of any size.
std::optional<std::pair<std::size_t, std::size_t>> findAttack(const std::vector<Square>& queens, int n);

// a1 is the bottom left square, and files go on z, aa, ab.
std::string squareName(Square square, int n);
std::string fileName(int column);

// Names in either case, between commas or spaces. Throws InvalidInput.
std::vector<Square> parseSquares(std::string_view text, int n);

}  // namespace nqueens
