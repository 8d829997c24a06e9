// Reads ColorSplit's checkpoint files, whose chunks are those of the plan colour-v1.
#pragma once

#include <string_view>
#include <vector>

#include "parallel/journal/records.h"

namespace nqueens {

// Lines of `chunk sum milliseconds ok`. Throws InvalidInput.
std::vector<Record> parseCheckpoint(std::string_view text, ChunkId chunks);

}  // namespace nqueens
