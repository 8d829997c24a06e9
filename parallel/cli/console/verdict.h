// What every command that prints a whole total says of it.
#pragma once

#include <string>
#include <vector>

#include "core/board/puzzle.h"
#include "nqueens/nqueens.h"
#include "parallel/schedule/resources.h"

namespace nqueens::cli {

// What speaks against the result, in a sentence each: published values, and the board's symmetries.
std::vector<std::string> faultsOf(const Puzzle& puzzle, const Result& result);

// Prints each as a mismatch, and returns whether there is none.
bool reportFaults(const std::vector<std::string>& faults);

// Says whether the total is a published one, and how well that is established. Where that leaves a doubt it
// offers the check modulo 8, with its time on these resources.
void sayStanding(const Puzzle& puzzle, const Result& result, const Resources& resources);

}  // namespace nqueens::cli
