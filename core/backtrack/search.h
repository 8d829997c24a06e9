// What each backtracking method provides: a search of one problem on one thread.
#pragma once

#include <stop_token>

#include "core/base/buffer.h"
#include "core/board/search_step.h"
#include "core/plan/plan.h"
#include "nqueens/problem.h"

namespace nqueens {

// What a thread keeps from one search to the next.
struct SearchTools {
  const Kernels& kernels;
  const std::uint64_t* attacks = nullptr;  // the table of Puzzle::attacks, which only `fewest` can use
  Buffer<std::byte> scratch = {};          // memory for what is too large for a small stack
};

// Counts the solutions and, unless `found` is null, adds each to it in any order. Throws Stopped and
// Solutions::Full. It counts in 64 bits and by ones, which would take centuries to overflow.
using Search = Tally (*)(const Problem& problem, SearchTools& tools, Solutions* found,
                         const std::stop_token& stop);

Tally searchBitboard(const Problem&, SearchTools&, Solutions*, const std::stop_token&);
Tally searchBatch(const Problem&, SearchTools&, Solutions*, const std::stop_token&);
Tally searchFewest(const Problem&, SearchTools&, Solutions*, const std::stop_token&);
Tally searchArrays(const Problem&, SearchTools&, Solutions*, const std::stop_token&);
Tally searchLists(const Problem&, SearchTools&, Solutions*, const std::stop_token&);
Tally searchScan(const Problem&, SearchTools&, Solutions*, const std::stop_token&);

// The last three again, with each step shown. They return whether the search has come to its end.
using Watch = bool (*)(const Problem& problem, const Watcher& watcher);

bool watchArrays(const Problem&, const Watcher&);
bool watchLists(const Problem&, const Watcher&);
bool watchScan(const Problem&, const Watcher&);

// The scalar searches poll for a stop where they have more rows than this to fill. What is left below
// takes milliseconds, and nearly all nodes are there.
constexpr int kRowsWithoutPolling = 10;

}  // namespace nqueens
