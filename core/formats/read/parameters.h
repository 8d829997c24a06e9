// Reads a board from a solver's parameter file: CSPLib's for problems 79 and 80, in Essence or plain, and
// MiniZinc's.
#pragma once

#include <string>
#include <string_view>

#include "nqueens/board.h"

namespace nqueens {

// A line in lower case, without its comment and the space around it.
std::string statementsOf(std::string_view line);

// Throws InvalidInput, with the line where there is one.
Board parseParameters(std::string_view bytes);

}  // namespace nqueens
