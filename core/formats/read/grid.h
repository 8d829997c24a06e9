// Puts rows together into square grids.
#pragma once

#include <deque>

#include "core/formats/read/read_board.h"
#include "core/formats/read/row.h"

namespace nqueens {

// Its functions throw InvalidInput where rows make no square.
class GridReader {
 public:
  GridReader(const Reading& reading, BoardTaker take) : reading_(reading), take_(std::move(take)) {}

  void add(Row row);

  // A blank line. It ends a grid that has enough rows, and may stand between the rows of another.
  void pause();

  // No more rows of this grid will come.
  void end();

  // Whether it has a row that is surely one.
  [[nodiscard]] bool isUnderWay() const { return firstSure_.has_value(); }

 private:
  [[nodiscard]] bool isLike(const Row& row, const Row& sure) const;
  [[nodiscard]] std::size_t width() const;
  [[nodiscard]] bool hasRaggedRows() const;
  void fitEmptySquares();
  void fitToGivenSize();
  void give(std::size_t first);
  void clear();

  const Reading& reading_;
  BoardTaker take_;
  std::deque<Row> rows_;
  std::optional<std::size_t> firstSure_;
  bool hasLabels_[2] = {};  // at the left and at the right
};

}  // namespace nqueens
