// Draws a count's progress over time.
#pragma once

#include <string>
#include <vector>

namespace nqueens::cli {

// Some work was finished.
struct Advance {
  double time;      // by unixSeconds()
  double fraction;  // of the whole count
};

// An SVG element. The advances are in order of time, and there is at least one.
std::string progressPlot(double start, const std::vector<Advance>& advances);

}  // namespace nqueens::cli
