// Draws pieces that stand for a whole plan, and times as many of them as there is time for.
#pragma once

#include <map>
#include <set>
#include <stop_token>
#include <vector>

#include "core/plan/plan.h"
#include "parallel/schedule/resources.h"

namespace nqueens {

struct SamplingTime {
  double usual = 4;      // seconds until no more pieces are begun,
  double patience = 36;  // or these, where pieces are so long that only a few have ended by then
  double longest = 54;   // until those under way are given up

  // Samples for about so many seconds, however long the pieces are.
  static SamplingTime of(double seconds) { return {seconds, seconds, 1.25 * seconds + 1}; }
};

// A piece that was drawn with a chance in proportion to its cost.
struct Draw {
  Piece piece;
  double standsFor = 0;            // this much of the plan's cost
  bool isTooLong = false;          // to be timed
  std::vector<Piece> warmUp = {};  // to solve before it
};

// A draw that was worked on. Its times are without those of getting shared values.
struct Timing {
  Draw draw;
  double cpuSeconds = 0;
  double wallSeconds = 0;
  bool isCold = false;  // its thread's last piece was of another kind, so it had to get its memory first
  std::set<std::uint64_t> keys = {};  // of the shared values that it used
  double secondsForOthers =
      0;  // of CPU time that it was not charged, as it built values for a known number of pieces
};

struct Sample {
  std::vector<Draw> draws = {};
  std::map<int, double> largestCosts = {};  // by kind, in the chunks that were drawn from
  std::vector<Timing> timings = {};
  std::map<std::uint64_t, double> buildSeconds = {};  // of CPU time, for each shared value
  std::vector<Timing> givenUp = {};                   // with their times until then
};

// The draws and their order depend on the plan and the time alone.
Sample samplePlan(const Plan& plan, const Resources& resources, SamplingTime time,
                  const std::stop_token& stop);

}  // namespace nqueens
