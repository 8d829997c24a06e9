// Fills a table with the number of solutions that have a queen on each square, by one count after another.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "parallel/run/count.h"

namespace nqueens {

struct SquaresRequest {
  Board board;
  std::optional<int> row = {};  // from 0 at the top; all rows without it
  // Opens the journal of the square with this name, such as "a1". Without it no work is kept.
  std::function<std::unique_ptr<Journal>(const std::string& square)> openJournal = {};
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
std::function<std::unique_ptr<Journal>(const std::string& square)> journalsIn(const std::string& folder);

}  // namespace nqueens
