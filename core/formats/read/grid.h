// Puts rows together into square grids.
#pragma once

#include "core/formats/read/phrases.h"

namespace nqueens {

// Takes the rows of one grid, and gives its board: several where solutions stand side by side, and none where
// the rows are only decoration. `isRow` is asked until a row has come that is not blank. Throws InvalidInput.
std::vector<ReadBoard> readGrid(Phrases& phrases, const std::function<bool(const Phrase&)>& isRow,
                                const Reading& reading);

}  // namespace nqueens
