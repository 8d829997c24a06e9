// Reads a board that is drawn as a square grid of characters, a row at a time.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/board.h"

namespace nqueens {

class GridReader {
 public:
  // Takes a line: a row, a blank line, or a title above the first row. Throws InvalidInput.
  void add(std::string_view text, std::size_t line);

  // Whether it has a title or a row.
  [[nodiscard]] bool started() const { return !lines_.empty() || titleError_.has_value(); }
  [[nodiscard]] bool complete() const { return !lines_.empty() && std::ssize(lines_) == board_.size; }

  // The grid, which must be started. Throws InvalidInput unless it is complete.
  [[nodiscard]] const Board& board() const;

  [[nodiscard]] std::size_t lineOfRow(int row) const { return lines_[row]; }

 private:
  Board board_;
  std::vector<std::size_t> lines_;
  std::optional<std::string> titleError_;  // what is wrong with the title, should it turn out to be a row
  std::size_t titleLine_ = 0;
};

}  // namespace nqueens
