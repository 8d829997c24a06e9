// Draws pieces that stand for a whole plan, and times as many of them as there is time for.
#pragma once

#include <map>
#include <stop_token>
#include <vector>

#include "core/plan/plan.h"
#include "parallel/schedule/resources.h"

namespace nqueens {

struct SamplingTime {
  double usual = 4;      // After so many seconds no more pieces are begun,
  double patience = 36;  // or after these, where only a few long pieces have ended by then.
  double longest = 54;   // Then the pieces under way are given up.

  // Samples for about so many seconds, however long the pieces are.
  static SamplingTime of(double seconds) { return {seconds, seconds, 1.25 * seconds + 1}; }
};

// A piece that was drawn with a chance in proportion to its cost.
struct Draw {
  Piece piece;
  double standsFor = 0;            // It stands for this much of the plan's cost.
  bool isTooLong = false;          // It is too long to be timed.
  std::vector<Piece> warmUp = {};  // These are solved before it.
};

// A draw that was worked on.
struct Timing {
  Draw draw;
  double cpuSeconds = 0;   // the time that the piece would take in a whole run
  double wallSeconds = 0;  // the wall time of those and of `secondsForOthers`
  bool isCold = false;     // Its thread's last piece was of another kind, so it had to get its memory first.
  // This CPU time went into building values for a known number of pieces, and is the other pieces' share.
  double secondsForOthers = 0;
  double buildSeconds = 0;                      // This CPU time went into building any other shared values.
  std::map<std::uint64_t, double> builds = {};  // This has that time for each of their keys.
  bool hasEnded = false;

  [[nodiscard]] double secondsAlone() const { return cpuSeconds + secondsForOthers + buildSeconds; }
};

// Times pieces on one thread. It stands between their solver and the store, to tell the time of shared values
// from the rest.
class PieceTimer : private Store {
 public:
  PieceTimer(const Plan& plan, const Kernels& kernels, Store& store)
      : store_(store), solver_(plan.solver(kernels, *this)) {}

  // Fills in the timing of its draw, also where that is stopped, and returns the piece's sum.
  Count time(Timing& timing, const std::stop_token& stop);

 private:
  [[nodiscard]] std::size_t allowance() const override { return store_.allowance(); }
  void fetch(std::span<Request> requests) override;
  std::shared_ptr<const Shared> build(const Request& request);

  Store& store_;
  Solver solver_;
  std::optional<int> kind_;
  Timing* timing_ = nullptr;
};

struct Sample {
  std::vector<Draw> draws = {};
  std::map<int, double> largestCosts = {};  // by kind, in the chunks that were drawn from
  std::vector<Timing> timings = {};
  std::vector<Timing> givenUp = {};  // These have their times until they were stopped.
};

// The draws and their order depend on the plan and the time alone.
Sample samplePlan(const Plan& plan, const Resources& resources, SamplingTime time,
                  const std::stop_token& stop);

}  // namespace nqueens
