// The rest of a board is what its placed queens leave: the free rows and columns, and which of the squares
// where they cross are open. It is often small where the board is huge.
#pragma once

#include <algorithm>
#include <cstdint>
#include <stop_token>
#include <vector>

#include "core/board/board.h"

namespace nqueens {

// A set of diagonals of both directions, with a bit for each.
class DiagonalSet {
 public:
  explicit DiagonalSet(int n) : n_(n), words_(std::size_t{4} * n / 64 + 1) {}

  [[nodiscard]] bool touch(Square square) const {
    return (has(risingIndex(square)) | has(falling(square))) != 0;
  }

  // Adds the two through a square, or with `isIn` false takes them out.
  void set(Square square, bool isIn) {
    set(risingIndex(square), isIn);
    set(falling(square), isIn);
  }

  void add(Diagonal diagonal) { set(diagonal.index + (diagonal.rising ? 0 : 2 * n_), true); }

 private:
  [[nodiscard]] unsigned falling(Square square) const { return 2 * n_ + fallingIndex(square, n_); }
  [[nodiscard]] std::uint64_t has(unsigned place) const { return words_[place / 64] >> place % 64 & 1; }

  void set(unsigned place, bool isIn) {
    words_[place / 64] = (words_[place / 64] & ~(std::uint64_t{1} << place % 64)) | std::uint64_t{isIn}
                                                                                        << place % 64;
  }

  int n_;
  std::vector<std::uint64_t> words_;
};

class Rest {
 public:
  // The board must be valid and have no conflict. The largest take a second, so it can be stopped.
  explicit Rest(const Board& board, const std::stop_token& stop = {});

  [[nodiscard]] int boardSize() const { return n_; }

  // The free rows and the free columns. Both lists ascend, and are equally long.
  [[nodiscard]] const std::vector<int>& rows() const { return rows_; }
  [[nodiscard]] const std::vector<int>& columns() const { return columns_; }

  // The diagonals of the placed queens, and the blocked diagonals.
  [[nodiscard]] const DiagonalSet& closedDiagonals() const { return closed_; }

  [[nodiscard]] bool isBlocked(Square square) const {
    return !blocked_.empty() && std::ranges::binary_search(blocked_, keyOf(square));
  }

  // The square must be in a free row and a free column.
  [[nodiscard]] bool isOpen(Square square) const { return !closed_.touch(square) && !isBlocked(square); }

 private:
  static std::uint64_t keyOf(Square square) { return std::uint64_t(square.row) << 32 | square.column; }

  int n_;
  std::vector<int> rows_;
  std::vector<int> columns_;
  DiagonalSet closed_;
  std::vector<std::uint64_t> blocked_;
};

}  // namespace nqueens
