// Long sweeps are run whole in the release build. Under a sanitizer or an emulator they would take minutes,
// so there a sample of each is run.
#pragma once

namespace nqueens::test {

#ifdef NQUEENS_SAMPLED_SWEEPS
constexpr int kSweepStep = 6;
#else
constexpr int kSweepStep = 1;
#endif

// How many of so many random cases to run.
constexpr int sampled(int cases) { return (cases + kSweepStep - 1) / kSweepStep; }

}  // namespace nqueens::test
