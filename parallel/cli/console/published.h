// The check of every command that prints a total.
#pragma once

#include <optional>

#include "core/board/puzzle.h"
#include "nqueens/count.h"

namespace nqueens::cli {

// Holds a whole count against the published value, where there is one. A mismatch is reported, and returns
// false. With `sayIfEqual` a match is reported too.
bool agreesWithPublished(const Puzzle& puzzle, Count count, std::optional<Count> unique, bool sayIfEqual);

}  // namespace nqueens::cli
