// One row of a board that is drawn as a grid.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nqueens {

struct Row {
  enum class Style {
    kSigns,   // each square has a character
    kCells,   // open squares are empty cells between separators, or spaces in a frame
    kSpaces,  // they are spaces, and the last ones may be missing
  };

  // In place of a first or last square: a number that can only be the row's label.
  static constexpr char kLabel = '\1';

  std::string squares;  // a sign for each, and a space for an empty one
  Style style = Style::kSigns;
  bool mayBeRule = false;  // such as "------" or ",,,,", which may be only decoration
  std::size_t line = 0;
};

// Nothing unless the text has only squares, separators, and labels at its ends.
std::optional<Row> parseRow(std::string_view text);

// A lone row of k * k squares with k queens is a whole board on one line, and becomes its k rows.
void unfold(std::vector<Row>& rows);

}  // namespace nqueens
