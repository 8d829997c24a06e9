// Fills a table with the number of solutions that have a queen on each square, by one count after another.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "parallel/run/count.h"

namespace nqueens {

// Opens the journal for the count of a puzzle that has a queen on the square with this name, such as "a1".
// The journal lasts until the next call.
using JournalOpener = std::function<Journal*(const Puzzle& puzzle, const std::string& square)>;

struct SquaresRequest {
  Board board;
  std::optional<int> row = {};     // from 0 at the top; all rows without it
  JournalOpener openJournal = {};  // Without it no work is kept.
  Remarks remarks = {};
};

// The options' `onProgress` hears of the whole table. It does not check the sums.
SquareCounts fillSquares(const SquaresRequest& request, const Options& options);

// Names a row or a column that does not add up to the total, if there is one.
std::optional<std::string> findUnevenLine(const SquareCounts& counts);

// This is fillSquares with the checks of the library's calls. An uneven line, or a total that cannot be
// right, is a std::runtime_error.
SquareCounts fillSquaresChecked(const SquaresRequest& request, const Options& options);

// Keeps each square's journal in the folder, which it creates when the first is needed. It is in the library
// nqueens_journal.
JournalOpener journalsIn(const std::string& folder);

}  // namespace nqueens
