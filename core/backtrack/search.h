// What each backtracking method provides: a search of one problem on one thread.
#pragma once

#include <stop_token>

#include "core/board/solutions.h"
#include "core/plan/plan.h"
#include "nqueens/problem.h"

namespace nqueens {

// Counts the solutions and, unless `found` is null, adds each to it in any order. Throws Stopped and
// Solutions::Full. It counts in 64 bits and by ones, which would take centuries to overflow.
using Search = Tally (*)(const Problem& problem, const Kernels& kernels, Solutions* found,
                         const std::stop_token& stop);

Tally searchBitboard(const Problem&, const Kernels&, Solutions*, const std::stop_token&);
Tally searchBatch(const Problem&, const Kernels&, Solutions*, const std::stop_token&);
Tally searchFewest(const Problem&, const Kernels&, Solutions*, const std::stop_token&);
Tally searchArrays(const Problem&, const Kernels&, Solutions*, const std::stop_token&);
Tally searchLists(const Problem&, const Kernels&, Solutions*, const std::stop_token&);
Tally searchScan(const Problem&, const Kernels&, Solutions*, const std::stop_token&);

// The scalar searches poll for a stop where they have more rows than this to fill. What is left below
// takes milliseconds, and nearly all nodes are there.
constexpr int kRowsWithoutPolling = 10;

}  // namespace nqueens
