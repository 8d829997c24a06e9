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
    const char* doubt = nullptr;  // the doubt about the first of them
    bool isStated = false;
  };

  std::uint64_t solutions = 0;
  std::uint64_t faults = 0;
  std::string form = {};  // how the first board was written, in words
  int first = 1;          // the number that it has for the first column
  std::map<int, OfSize> sizes = {};
  OtherLines others = {};
};

// Calls `onFault` for each board that is no solution, with its line and the cause. With a checklist it ticks
// each solution off, and a repeat or another size is a fault too. Throws InvalidInput as readBoards does,
// where there is text but no board, and where a solution may be what is left of a larger board.
Verdict verifyBoards(ByteSource source, const std::function<void(const std::string&)>& onFault,
                     Reading reading = {}, Checklist* all = nullptr);

std::string columnsText(Solution solution, int first);

}  // namespace nqueens
