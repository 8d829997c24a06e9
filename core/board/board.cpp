#include "core/board/board.h"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "core/base/text.h"
#include "nqueens/error.h"

namespace nqueens {
namespace {

constexpr int kLetters = 26;

// The row, the column and the two diagonals of a square, numbered in one sequence.
std::array<int, 4> linesOf(Square square, int n) {
  return {square.row, n + square.column, 2 * n + risingIndex(square), 4 * n + fallingIndex(square, n)};
}

Square parseSquare(std::string_view text, int n) {
  const std::string name = lowerCase(text);
  const std::size_t letters = std::min(name.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), name.size());
  const std::optional<Count> rank = parseDecimal(std::string_view(name).substr(letters));
  if (letters == 0 || !rank) {
    throw InvalidInput(quote(text) + " is not a square; name squares as in chess, such as b4");
  }
  std::int64_t file = 0;
  for (std::size_t i = 0; i < letters && file <= n; ++i) file = file * kLetters + (name[i] - 'a' + 1);
  if (file > n || *rank < 1 || *rank > static_cast<Count>(n)) {
    throw InvalidInput("the square " + quote(text) + " is off the board, which " +
                       (n == 0 ? "has no squares" : "goes from a1 to " + squareName({0, n - 1}, n)));
  }
  return {n - static_cast<int>(*rank), static_cast<int>(file - 1)};
}

}  // namespace

void requireValid(const Board& board) {
  const int n = board.size;
  const int largest = isEmpty(board) ? Board::kMaxEmptySize : Board::kMaxSize;
  if (n < 0 || n > largest) {
    throw InvalidInput(
        std::string(isEmpty(board) ? "a board's size" : "the size of a board with anything on it") +
        " must be from 0 to " + std::to_string(largest) + ", not " + std::to_string(n));
  }
  for (const auto* squares : {&board.queens, &board.blocked}) {
    for (const Square square : *squares) requireOnBoard(square, n);
  }
  for (const Diagonal diagonal : board.diagonals) {
    if (diagonal.index >= 0 && diagonal.index < 2 * n - 1) continue;
    throw InvalidInput("diagonal " + std::to_string(diagonal.index) + " is off a board of size " +
                       std::to_string(n) + ", whose diagonals go from 0 to 2n - 2");
  }
}

void requireOnBoard(Square square, int n) {
  if (square.row < 0 || square.row >= n || square.column < 0 || square.column >= n) {
    throw InvalidInput("row " + std::to_string(square.row) + ", column " + std::to_string(square.column) +
                       " is off a board of size " + std::to_string(n) + "; both count from 0");
  }
}

bool isEmpty(const Board& board) {
  return board.queens.empty() && board.blocked.empty() && board.diagonals.empty();
}

Board transposed(Board board) {
  for (auto* squares : {&board.queens, &board.blocked}) {
    for (Square& square : *squares) std::swap(square.row, square.column);
  }
  for (Diagonal& diagonal : board.diagonals) {
    if (!diagonal.rising) diagonal.index = 2 * board.size - 2 - diagonal.index;
  }
  return board;
}

Columns transposed(const Columns& columns) {
  std::vector<int> rows(columns.size());
  for (int row = 0; row < columns.size(); ++row) rows[columns[row]] = row;
  return Columns(std::move(rows));
}

std::vector<int> placedColumns(const std::vector<Square>& queens, int n) {
  std::vector<int> columns(n, -1);
  for (const Square queen : queens) columns[queen.row] = queen.column;
  return columns;
}

std::vector<Square> allBlocked(const Board& board) {
  const int n = board.size;
  std::vector<Square> squares = board.blocked;
  for (const auto [rising, index] : board.diagonals) {
    for (int row = std::max(0, index - n + 1); row <= std::min(index, n - 1); ++row) {
      squares.push_back({row, rising ? index - row : row - index + n - 1});
    }
  }
  return squares;
}

Problem toProblem(const Board& board) {
  Problem problem(board.size);
  for (const Square queen : board.queens) problem.place(queen);
  for (const Square square : allBlocked(board)) problem.block(square);
  return problem;
}

std::optional<std::string> findConflict(const Board& board) {
  const int n = board.size;
  if (const auto pair = findAttack(board.queens, n)) {
    return "the queens on " + squareName(board.queens[pair->first], n) + " and " +
           squareName(board.queens[pair->second], n) + " attack each other";
  }
  if (board.queens.empty() || (board.blocked.empty() && board.diagonals.empty())) return std::nullopt;
  std::unordered_map<int, Square> holders;  // the queen on each line
  for (const Square queen : board.queens) {
    for (const int line : linesOf(queen, n)) holders[line] = queen;
  }
  for (const Square square : board.blocked) {
    const auto holder = holders.find(square.row);
    if (holder != holders.end() && holder->second == square)
      return "the queen on " + squareName(square, n) + " stands on a blocked square";
  }
  for (const auto [rising, index] : board.diagonals) {
    const auto holder = holders.find((rising ? 2 : 4) * n + index);
    if (holder != holders.end())
      return "the queen on " + squareName(holder->second, n) + " stands on a blocked diagonal";
  }
  return std::nullopt;
}

std::optional<std::pair<std::size_t, std::size_t>> findAttack(const std::vector<Square>& queens, int n) {
  if (queens.size() < 2) return std::nullopt;
  std::vector<bool> isHeld(std::size_t{6} * n);
  std::vector<int> columnOf;  // It is filled once a line is met again, as that may be the same queen.
  for (std::size_t i = 0; i < queens.size(); ++i) {
    const Square queen = queens[i];
    const std::array lines = linesOf(queen, n);
    if (columnOf.empty() && std::ranges::any_of(lines, [&](int line) { return isHeld[line]; })) {
      columnOf.assign(n, -1);
      for (std::size_t k = 0; k < i; ++k) columnOf[queens[k].row] = queens[k].column;
    }
    if (!columnOf.empty() && std::exchange(columnOf[queen.row], queen.column) == queen.column) continue;
    for (std::size_t kind = 0; kind < lines.size(); ++kind) {
      if (isHeld[lines[kind]]) {
        const auto holds = [&](Square other) { return linesOf(other, n)[kind] == lines[kind]; };
        return std::pair(std::ranges::find_if(queens, holds) - queens.begin(), i);
      }
      isHeld[lines[kind]] = true;
    }
  }
  return std::nullopt;
}

std::string squareName(Square square, int n) {
  return fileName(square.column) + std::to_string(n - square.row);
}

std::string fileName(int column) {
  std::string letters;
  for (int file = column + 1; file > 0; file = (file - 1) / kLetters) {
    letters.insert(letters.begin(), static_cast<char>('a' + (file - 1) % kLetters));
  }
  return letters;
}

std::vector<Square> parseSquares(std::string_view text, int n) {
  std::vector<Square> squares;
  for (const std::string_view name : words(text, ",; \t\r\n")) squares.push_back(parseSquare(name, n));
  if (squares.empty()) throw InvalidInput("no square is given; name some, such as b4,d5");
  return squares;
}

Columns::Columns(std::vector<int> columns)
    : list_(std::move(columns)), size_(static_cast<int>(list_.size())) {}

Columns Columns::fromRuns(std::vector<Run> runs) {
  Columns columns;
  columns.runs_ = std::move(runs);
  for (const Run& run : columns.runs_) columns.size_ += run.rows;
  return columns;
}

}  // namespace nqueens
