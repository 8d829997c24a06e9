// The counts that others have published. They only ever check a count that has been computed.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "nqueens/board.h"
#include "nqueens/count.h"

namespace nqueens {

// The number of solutions of the empty board, or of those that a turn leaves unchanged.
std::optional<Count> publishedCount(int n, Turn turn = Turn::kNone);

// The entry of the On-Line Encyclopedia of Integer Sequences that has these counts, such as "OEIS A000170".
std::string_view sequenceOf(Turn turn);

// How well a published count is established, as a clause such as "which several programs have found".
std::string standingOf(int n, Turn turn);

// Whether independent programs have found the published number of all solutions.
bool isConfirmed(int n);

}  // namespace nqueens
