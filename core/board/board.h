// A board as a user gives it, and squares as chess names them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "nqueens/problem.h"

namespace nqueens {

// Unlike a Problem it remembers why a square is closed, for messages and drawings.
struct Board {
  int size = 0;
  std::vector<Square> queens = {};
  std::vector<Square> blocked = {};
};

Problem toProblem(const Board& board);

// If the queens alone rule out every solution, why: "the queens on a1 and b2 attack each other".
std::optional<std::string> findConflict(const Board& board);

// The first two queens that attack each other, as indices. It takes linear time, for boards of any size.
std::optional<std::pair<std::size_t, std::size_t>> findAttack(const std::vector<Square>& queens, int n);

// a1 is the bottom left square, and files go on z, aa, ab.
std::string squareName(Square square, int n);

// Names in either case, between commas or spaces. Throws InvalidInput.
std::vector<Square> parseSquares(std::string_view text, int n);

}  // namespace nqueens
