// Checks a stream of boards, in any text format that the listing writes or that a board file takes.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "core/formats/read/text_reader.h"

namespace nqueens {

struct Verdict {
  std::uint64_t solutions = 0;
  std::uint64_t faults = 0;
};

// Calls `onFault` for each board that is no solution, with its line and the cause. Throws InvalidInput at
// text that is no board at all.
Verdict verifyBoards(ByteSource source, const std::function<void(const std::string&)>& onFault);

}  // namespace nqueens
