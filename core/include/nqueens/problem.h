// What to solve: a board, and the squares on it that may hold a queen.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace nqueens {

/// A square. Both numbers count from 0; row 0 is the top row and column 0 the leftmost.
struct Square {
  int row = 0;
  int column = 0;

  friend bool operator==(Square, Square) = default;
};

/// An n x n board and, for each row, its open squares: those that may hold the row's queen.
class Problem {
 public:
  static constexpr int kMaxSize = 64;

  /// The empty board, so count(8) will do. Throws InvalidInput unless 0 <= n <= kMaxSize.
  Problem(int n);  // NOLINT(google-explicit-constructor)

  /// The board with these open squares, a mask for each row as `open` gives it. Throws InvalidInput if there
  /// are too many rows, or a square is off the board.
  static Problem fromRows(std::span<const std::uint64_t> rows);

  /// Keeps only the solutions with a queen on `square`. Queens that attack each other leave none.
  /// Throws InvalidInput if the square is off the board.
  Problem& place(Square square);

  /// Keeps only the solutions with no queen on `square`. Throws InvalidInput if it is off the board.
  Problem& block(Square square);

  /// n, the number of rows, of columns and of queens.
  [[nodiscard]] int size() const { return size_; }

  /// The open squares of a row, 0 <= row < n: bit c stands for column c.
  [[nodiscard]] std::uint64_t open(int row) const { return open_[row]; }

  /// Whether every square is open.
  [[nodiscard]] bool isEmptyBoard() const;

  friend bool operator==(const Problem&, const Problem&) = default;

 private:
  int size_;
  std::array<std::uint64_t, kMaxSize> open_{};
};

}  // namespace nqueens
