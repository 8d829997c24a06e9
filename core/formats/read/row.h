// One row of a board that is drawn as a grid.
#pragma once

#include <algorithm>

#include "core/formats/read/signs.h"

namespace nqueens {

struct Row {
  enum class Style {
    kSigns,   // each square has a character
    kCells,   // open squares are empty cells between separators, or spaces in a frame
    kSpaces,  // they are spaces, and the last ones may be missing
  };

  // This stands in place of a first or last square, for a number that can only be the row's label.
  static constexpr char kLabel = '\1';

  std::string squares;  // a sign for each, and a space for an empty one
  std::size_t line = 0;
  Style style = Style::kSigns;
  bool isBlank = false;   // It is like "------" or ",,,,", and may be only decoration.
  bool isFramed = false;  // bars or brackets show where its empty cells end
  bool hasGap = false;    // It has a gap, as between two boards side by side.

  [[nodiscard]] std::size_t width() const { return squares.size(); }
  [[nodiscard]] std::size_t queens() const { return std::ranges::count(squares, Meaning::kQueen, meaningOf); }
  [[nodiscard]] std::size_t signs() const { return squares.size() - std::ranges::count(squares, ' '); }
};

// The row, or nothing unless the text has only squares, separators, and labels at its ends.
std::optional<Row> parseRow(std::string_view text);

// One row, or several between quotes or slashes, or as many as they are long. None unless all are rows.
std::vector<Row> parseRows(std::string_view text);

}  // namespace nqueens
