// Local search, after Sosič and Gu (1994): quick where much of the board is open, at any size.
#pragma once

#include <cstdint>
#include <stop_token>
#include <vector>

#include "core/base/random.h"
#include "core/board/rest.h"

namespace nqueens::finding {

// What a part of a search has found out.
struct Answer {
  Outcome outcome = Outcome::kGaveUp;
  std::vector<int> columns = {};  // the board's column for each of the rest's rows
};

// Gives up after so many tries to mend its first guess. It says kNone only where it has met a line without an
// open square. Not all solutions are equally likely.
Answer searchLocally(const Rest& rest, Random random, std::uint64_t tries, const std::stop_token& stop);

}  // namespace nqueens::finding
