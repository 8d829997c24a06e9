// A phrase is a line, or a part of one up to a closing bracket. Each is taken for one kind of thing by
// itself.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/formats/read/row.h"

namespace nqueens {

struct Phrase {
  enum class Kind {
    kNothing,  // brackets, commas, or a line of a frame
    kWords,    // a title, a total or a remark
    kNumbers,
    kPairs,    // `numbers` has a row and a column for each queen
    kSquares,  // `numbers` has a rank and a file for each, from 1
    kRows
  };

  Kind kind = Kind::kNothing;
  std::vector<std::int64_t> numbers = {};
  std::size_t digits = 0;        // of a number that stands alone
  std::vector<Row> rows = {};    // also for numbers that could be a row
  std::string_view label = {};   // before those, up to the space after its last sign: "Solution 2: "
  std::optional<int> size = {};  // that words state
};

// The text must be simplified. Throws InvalidInput, without the line, where it is nearly a part of a board.
Phrase parsePhrase(std::string_view text);

}  // namespace nqueens
