// A node of the complete search: the open squares that are left, each named by its four lines. That form
// knows no geometry, so it serves boards of any size.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "nqueens/problem.h"

namespace nqueens::finding {

// The kinds of lines. A solution has a queen on each row and column, and at most one on each diagonal.
enum Kind { kRow, kColumn, kRising, kFalling, kKinds };

// A square's line of each kind. All lines are numbered in one sequence, kind after kind.
using Spot = std::array<std::uint32_t, kKinds>;

class Position {
 public:
  // The squares of these rows and columns of a board that `isOpen` takes, by their places in the two lists.
  // Nothing if there are over `mostSpots`.
  static std::optional<Position> of(std::span<const int> rows, std::span<const int> columns,
                                    const std::function<bool(Square)>& isOpen,
                                    std::size_t mostSpots = SIZE_MAX);

  // The first line of a kind. That of kKinds is the number of lines.
  [[nodiscard]] std::uint32_t first(int kind) const { return firsts_[kind]; }

  // The spot's square, by its places in the first position's rows and columns.
  [[nodiscard]] Square squareOf(const Spot& spot) const {
    return {static_cast<int>(spot[kRow]), static_cast<int>(spot[kColumn] - firsts_[kColumn])};
  }

  [[nodiscard]] const std::vector<Spot>& spots() const { return spots_; }
  [[nodiscard]] const std::vector<Spot>& queens() const { return queens_; }
  [[nodiscard]] std::size_t rowsLeft() const { return firsts_[kColumn] - queens_.size(); }

  // How many spots a line has.
  [[nodiscard]] std::uint32_t width(std::uint32_t line) const { return widths_[line]; }

  // Whether a row or a column without a queen has no spot.
  [[nodiscard]] bool isStuck() const;

  // The only spot of some row or column.
  [[nodiscard]] std::optional<Spot> forcedQueen() const;

  // The queens must be among the position's spots, and not attack each other.
  void place(std::span<const Spot> queens);

 private:
  void measure();

  std::array<std::uint32_t, kKinds + 1> firsts_{};
  std::vector<Spot> spots_;
  std::vector<Spot> queens_;
  std::vector<std::uint32_t> widths_;
};

}  // namespace nqueens::finding
