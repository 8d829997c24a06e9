// How a run tells its caller something beside the answer. The program prints these, and the library does not.
#pragma once

#include <functional>
#include <string>

namespace nqueens {

// Of many like faults, only so many get a line each.
constexpr std::size_t kMostNamed = 10;

struct Remarks {
  using Listener = std::function<void(const std::string&)>;

  Listener warn = [](const std::string& /*line*/) {};    // something is wrong with the input, or costs dearly
  Listener advise = [](const std::string& /*line*/) {};  // something is good to know
};

}  // namespace nqueens
