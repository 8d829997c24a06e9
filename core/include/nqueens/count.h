// The integer that holds a number of solutions.
#pragma once

#include <string>

namespace nqueens {

/// An unsigned 128-bit integer, since the number of solutions passes 2^64 at n = 29.
__extension__ using Count = unsigned __int128;

/// `count` in decimal. The standard streams cannot print a Count.
std::string toString(Count count);

}  // namespace nqueens
