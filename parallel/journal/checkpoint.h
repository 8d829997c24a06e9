// Reads ColorSplit's checkpoint files, whose chunks are those of the plan colour-v1.
#pragma once

#include <string_view>

#include "parallel/journal/records.h"

namespace nqueens {

// Lines of `chunk sum milliseconds ok`, for the count that `header` describes. Any other line is damaged, as
// where ColorSplit was killed while it wrote. Throws InvalidInput if all are.
JournalContents parseCheckpoint(std::string_view text, const JournalHeader& header);

}  // namespace nqueens
