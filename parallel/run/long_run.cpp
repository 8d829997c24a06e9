// The calls of <nqueens/journal.h>.

#include "nqueens/journal.h"
#include "parallel/run/count.h"
#include "parallel/run/merge.h"

namespace nqueens {
namespace {

Result countPuzzle(const Puzzle& puzzle, const LongRun& run, const Options& options) {
  JournalFile journal(run.journal);
  return countWith({.puzzle = puzzle, .unique = run.unique, .shard = run.shard, .journal = &journal},
                   options);
}

}  // namespace

Result countWithJournal(const Problem& problem, const LongRun& run, const Options& options) {
  return countPuzzle(problem, run, options);
}

Result countBoardWithJournal(const Board& board, const LongRun& run, const Options& options) {
  return countPuzzle(Puzzle(board), run, options);
}

Result mergeJournals(const std::vector<std::string>& journals, const Options& options) {
  return merge(readJournals(journals, {}), false, resourcesFor(options), {}, options.stop);
}

Result mergeJournalsUnique(const std::vector<std::string>& journals, const Options& options) {
  return merge(readJournals(journals, {}), true, resourcesFor(options), {}, options.stop);
}

}  // namespace nqueens
