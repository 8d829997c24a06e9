// Counts that can be stopped, resumed and spread over machines. Link nqueens::journal for these.
//
// A journal is a file that records a count's work as it is done. It is the same file as the program's
// --journal, so either can go on where the other stopped. All that nqueens.h says of its calls holds here
// too. A failure to read or write is a std::system_error.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "nqueens/nqueens.h"

namespace nqueens {

/// One of several shares of a count, of about equal cost. Every machine works out the same shares.
struct Shard {
  static constexpr std::size_t kMost = 1'000'000;

  std::size_t index = 1;  ///< from 1
  std::size_t of = 1;     ///< the number of shards, at most kMost
};

/// What to count, and where to keep it.
struct LongRun {
  /// The file's path. It is created if there is none. Each process needs its own.
  std::string journal;
  /// Counts only this share. Result::count is then its sum, for mergeJournals to add up.
  std::optional<Shard> shard = {};
  /// Sets Result::unique too, under the symmetries that the problem has. It cannot go with a shard.
  bool unique = false;
  /// Counts only the solutions that this turn leaves unchanged.
  Turn symmetric = Turn::kNone;
};

/// As count, but it solves only the pieces that the journal lacks, and records them. After Stopped or a
/// crash, the same call goes on. Unless Options::plan names one, the plan is the journal's own. Throws
/// InvalidInput, and leaves the file untouched, if it is in use, is no journal or is another count's.
Result countWithJournal(const Problem& problem, const LongRun& run, const Options& options = {});

/// The same for a board, as countBoard takes it.
Result countBoardWithJournal(const Board& board, const LongRun& run, const Options& options = {});

/// As countSquares, with a journal for each square in `folder`, which is created if need be. So the same call
/// goes on after Stopped or a crash.
SquareCounts countSquaresWithJournals(const Board& board, const std::string& folder,
                                      std::optional<int> row = {}, const Options& options = {});

/// The whole count, from journals that hold all of its chunks between them. A repeated chunk counts once.
/// Throws std::runtime_error, which names the chunks, if some are missing or have two different sums.
/// Result::cpuSeconds is that of all records; its nodes, isa and threads are not set.
Result mergeJournals(const std::vector<std::string>& journals, const Options& options = {});

/// As mergeJournals, with Result::unique set too.
Result mergeJournalsUnique(const std::vector<std::string>& journals, const Options& options = {});

}  // namespace nqueens
