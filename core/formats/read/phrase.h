// A phrase is a line, or a part of one up to a closing bracket. This splits one into its label, body and
// comment, without a look at its neighbours.
#pragma once

#include "core/formats/read/outline.h"
#include "core/formats/read/read_board.h"
#include "core/formats/read/row.h"

namespace nqueens {

struct Phrase {
  enum class Kind {
    kEnd,        // the end of the file
    kText,       // it has no body, and is all in `label` and `comment`
    kEndOfList,  // a closing square bracket
    kCloser,     // another closing bracket, which may end less than a board
    kEmptyList,
    kNumbers,     // `numbers` has a -1 for each empty cell between them
    kPairs,       // `numbers` has two for each queen
    kNamedPairs,  // each two are a row and a column, whatever a heading says
    kSquares,     // each two are a rank and a file
    kRows
  };

  Kind kind = Kind::kEnd;
  Numbers numbers = {};
  std::vector<Row> rows = {};  // Numbers that could be a row are here too.
  std::size_t digits = 0;      // how many digits it has, if it is one number alone
  bool isEnclosed = false;     // It stands in brackets.
  std::string label = {};
  std::string comment = {};
  std::size_t line = 0;
  bool isAfterGap = false;   // a blank line is above it
  std::ptrdiff_t depth = 0;  // how many square brackets are open around its board
};

// The text must be simplified.
Phrase parsePhrase(std::string_view text, const Reading& reading);

}  // namespace nqueens
