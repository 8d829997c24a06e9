// Checks a stream of boards.
#pragma once

#include <map>

#include "core/board/checklist.h"
#include "core/formats/read/boards.h"

namespace nqueens {

struct Verdict {
  struct OfSize {
    std::uint64_t boards = 0;
    std::size_t firstLine = 0;
  };

  std::uint64_t solutions = 0;
  std::uint64_t faults = 0;
  std::string form = {};  // how the first board was written, in words
  int first = 1;          // the number that it has for the first column
  std::map<int, OfSize> sizes = {};
  std::size_t otherLines = 0;  // the lines that are no part of any board, such as titles and totals
  std::size_t firstOtherLine = 0;
};

// Hears of each board, with a sentence on its line and its fault if it is no solution.
using BoardListener = std::function<void(const ReadBoard& read, const std::optional<std::string>& fault)>;

// With a checklist it ticks each solution off, and a repeat or another size is a fault too. Throws
// InvalidInput where it cannot account for some text, and where it is in doubt whether a board is right or
// wrong.
Verdict verifyBoards(ByteSource source, const BoardListener& onBoard, Reading reading = {},
                     Checklist* all = nullptr);

std::string columnsText(Solution solution, int first);

}  // namespace nqueens
