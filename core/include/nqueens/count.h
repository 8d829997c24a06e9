// Numbers of solutions.
#pragma once

#include <optional>
#include <string>

namespace nqueens {

/// An unsigned 128-bit integer, since the number of solutions passes 2^64 at n = 29.
__extension__ using Count = unsigned __int128;

/// `count` in decimal. The standard streams cannot print a Count.
std::string toString(Count count);

/// How a board's solutions fall into classes. A class is a solution with its images under those turns and
/// reflections that leave the board as it is.
struct Classes {
  /// The solutions that a half and a quarter turn leave unchanged. Nothing for a turn that changes the board.
  std::optional<Count> halfTurn = {};
  std::optional<Count> quarterTurn = {};
  /// The numbers of classes, by how many solutions they have.
  Count ofOne = 0;
  Count ofTwo = 0;
  Count ofFour = 0;
  Count ofEight = 0;

  [[nodiscard]] Count all() const { return ofOne + ofTwo + ofFour + ofEight; }
};

}  // namespace nqueens
