// Checks a stream of boards.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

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
  std::string form = {};  // of the first board, in words
  std::map<int, OfSize> sizes = {};
  OtherLines others = {};
};

// Calls `onFault` for each board that is no solution, with its line and the cause. With a checklist it ticks
// each solution off, and a repeat or another size is a fault too. Throws InvalidInput as readBoards does, and
// where there is text but no board.
Verdict verifyBoards(ByteSource source, const std::function<void(const std::string&)>& onFault,
                     const std::optional<Legend>& legend = {}, Checklist* all = nullptr);

// Each row's column, from 1.
std::string columnsText(Solution solution);

}  // namespace nqueens
