#include "core/board/board.h"

#include <algorithm>

#include "core/base/text.h"
#include "nqueens/error.h"

namespace nqueens {
namespace {

constexpr int kLetters = 26;

Square parseSquare(std::string_view text, int n) {
  const std::string name = lowerCase(text);
  const std::size_t letters = std::min(name.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), name.size());
  const std::optional<Count> rank = parseDecimal(std::string_view(name).substr(letters));
  if (letters == 0 || !rank) {
    throw InvalidInput(quote(text) + " is not a square; name squares as in chess, such as b4");
  }
  int file = 0;
  for (std::size_t i = 0; i < letters && file <= n; ++i) file = file * kLetters + (name[i] - 'a' + 1);
  if (file > n || *rank < 1 || *rank > static_cast<Count>(n)) {
    throw InvalidInput("the square " + quote(text) + " is off the board, which " +
                       (n == 0 ? "has no squares" : "goes from a1 to " + squareName({0, n - 1}, n)));
  }
  return {n - static_cast<int>(*rank), file - 1};
}

}  // namespace

Problem toProblem(const Board& board) {
  Problem problem(board.size);
  for (const Square queen : board.queens) problem.place(queen);
  for (const Square square : board.blocked) problem.block(square);
  return problem;
}

std::optional<std::string> findConflict(const Board& board) {
  if (const auto pair = findAttack(board.queens, board.size)) {
    return "the queens on " + squareName(board.queens[pair->first], board.size) + " and " +
           squareName(board.queens[pair->second], board.size) + " attack each other";
  }
  std::vector<int> columnOf(board.size, -1);  // no row has two queens, or they would attack each other
  for (const Square queen : board.queens) columnOf[queen.row] = queen.column;
  const auto square =
      std::ranges::find_if(board.blocked, [&](Square s) { return columnOf[s.row] == s.column; });
  if (square == board.blocked.end()) return std::nullopt;
  return "the queen on " + squareName(*square, board.size) + " stands on a blocked square";
}

std::optional<std::pair<std::size_t, std::size_t>> findAttack(const std::vector<Square>& queens, int n) {
  // The queen on each row, column, rising and falling diagonal, in one array.
  const std::size_t nobody = queens.size();
  std::vector<std::size_t> holder(std::size_t{6} * n, nobody);
  for (std::size_t i = 0; i < queens.size(); ++i) {
    const auto [row, column] = queens[i];
    for (const int line : {row, n + column, 2 * n + row + column, 5 * n + row - column}) {
      if (holder[line] != nobody && queens[holder[line]] != queens[i]) return std::pair(holder[line], i);
      holder[line] = i;
    }
  }
  return std::nullopt;
}

std::string squareName(Square square, int n) {
  std::string letters;
  for (int file = square.column + 1; file > 0; file = (file - 1) / kLetters) {
    letters.insert(letters.begin(), static_cast<char>('a' + (file - 1) % kLetters));
  }
  return letters + std::to_string(n - square.row);
}

std::vector<Square> parseSquares(std::string_view text, int n) {
  std::vector<Square> squares;
  for (const std::string_view name : words(text, ",; \t\r\n")) squares.push_back(parseSquare(name, n));
  if (squares.empty()) throw InvalidInput("no square is given to place a queen on; name some, such as b4,d5");
  return squares;
}

}  // namespace nqueens
