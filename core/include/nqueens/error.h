// The library's own exceptions.
#pragma once

#include <stdexcept>

namespace nqueens {

/// A problem or an option that cannot be taken. The message is one line, with the cause and the way out.
class InvalidInput : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// A stop was requested through the caller's std::stop_token before the work was done.
class Stopped : public std::runtime_error {
 public:
  Stopped() : std::runtime_error("stopped on request") {}
};

}  // namespace nqueens
