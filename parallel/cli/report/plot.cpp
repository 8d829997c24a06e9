// Draws a count's progress over time.

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "parallel/cli/console/console.h"
#include "parallel/cli/report/report.h"

namespace nqueens::cli {
namespace {

// The frame, in a picture of 720 by 300.
constexpr double kLeft = 50;
constexpr double kRight = 700;
constexpr double kTop = 10;
constexpr double kBottom = 250;

struct TimeAxis {
  const char* unit;
  double seconds;  // how many seconds a unit has
  double step;     // the units between two marks: 1, 2 or 5 times a power of ten
};

TimeAxis axisFor(double span) {
  TimeAxis axis{"seconds", 1, 0};
  for (const TimeAxis& larger : {TimeAxis{"minutes", 60, 0}, {"hours", 3600, 0}, {"days", 86400, 0}}) {
    if (span >= 3 * larger.seconds) axis = larger;
  }
  const double least = span / axis.seconds / 8;
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {10, 5, 2, 1}) {
    if (factor * power >= least) axis.step = factor * power;
  }
  return axis;
}

}  // namespace

std::string progressPlot(double start, const std::vector<Advance>& advances) {
  const double span = std::max(advances.back().time - start, 0.001);
  const auto x = [&](double seconds) { return kLeft + (kRight - kLeft) * seconds / span; };
  const auto y = [](double fraction) { return kBottom - (kBottom - kTop) * fraction; };

  std::string grid;
  std::string labels;
  for (int percent = 0; percent <= 100; percent += 25) {
    grid += fmt::format("M{} {}H{}", kLeft, y(percent / 100.0), kRight);
    labels += fmt::format(R"(<text x="{}" y="{}" text-anchor="end">{}%</text>)", kLeft - 8,
                          y(percent / 100.0) + 4, percent);
  }
  const TimeAxis axis = axisFor(span);
  for (int mark = 0; mark * axis.step * axis.seconds <= span; ++mark) {
    const double at = x(mark * axis.step * axis.seconds);
    grid += fmt::format("M{:.1f} {}V{}", at, kTop, kBottom);
    labels += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{:g}</text>)", at, kBottom + 18,
                          mark * axis.step);
  }
  labels += fmt::format(R"(<text x="{}" y="{}" text-anchor="middle">{} since {}</text>)",
                        (kLeft + kRight) / 2, kBottom + 42, axis.unit, formatTime(start));

  // Steps, of which at most one is drawn for each unit of the picture's width.
  std::string curve = fmt::format("M{} {}", kLeft, kBottom);
  double done = 0;
  for (std::size_t i = 0; i < advances.size(); ++i) {
    done += advances[i].fraction;
    const long at = std::lround(x(advances[i].time - start));
    if (i + 1 == advances.size() || std::lround(x(advances[i + 1].time - start)) > at) {
      curve += fmt::format("H{}V{:.1f}", at, y(done));
    }
  }
  return fmt::format(
      R"(<svg viewBox="0 0 720 300" role="img" aria-label="The share of the work that was done, over time">)"
      R"(<path class="grid" d="{}"/><path class="curve" d="{}"/>{}</svg>)"
      "\n",
      grid, curve, labels);
}

}  // namespace nqueens::cli
