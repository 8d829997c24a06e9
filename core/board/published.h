// The counts that others have published. They only ever check a count that has been computed.
#pragma once

#include <optional>

#include "nqueens/count.h"

namespace nqueens {

// The number of solutions of the empty board.
std::optional<Count> publishedCount(int n);

// The number of symmetry classes among them.
std::optional<Count> publishedUniqueCount(int n);

}  // namespace nqueens
