// The calls of <nqueens/journal.h>.

#include <filesystem>

#include "core/base/text.h"
#include "core/board/burnside.h"
#include "nqueens/journal.h"
#include "parallel/run/count.h"
#include "parallel/run/merge.h"
#include "parallel/run/squares.h"
#include "parallel/system/clock.h"

namespace nqueens {
namespace {

Result countPuzzle(const Puzzle& puzzle, const LongRun& run, const Options& options) {
  JournalFile journal(run.journal);
  return countWith({.puzzle = puzzle, .unique = run.unique, .shard = run.shard, .journal = &journal},
                   options);
}

Result mergeFiles(const std::vector<std::string>& paths, bool unique, const Options& options) {
  const double start = wallSeconds();
  const Resources resources = resourcesFor(options);
  const Journals journals = readJournals(paths, {});
  Result result = merge(journals, {});
  requireDivisible(journals.header.puzzle, result.count);
  if (unique) addClasses(result, journals.header.puzzle, resources, options.stop);
  result.seconds = wallSeconds() - start;
  return result;
}

}  // namespace

Result countWithJournal(const Problem& problem, const LongRun& run, const Options& options) {
  return countPuzzle(Puzzle(problem).unchangedBy(run.symmetric), run, options);
}

Result countBoardWithJournal(const Board& board, const LongRun& run, const Options& options) {
  return countPuzzle(Puzzle(board, run.symmetric), run, options);
}

JournalOpener journalsIn(const std::string& folder) {
  const auto file = std::make_shared<std::optional<JournalFile>>();
  return [=](const Puzzle& /*unused*/, const std::string& square) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error)
      throw InvalidInput(quote(folder) +
                         " cannot be the folder for the squares' journals: " + error.message());
    return &file->emplace(std::filesystem::path(folder) / (square + ".journal"));
  };
}

SquareCounts countSquaresWithJournals(const Board& board, const std::string& folder, std::optional<int> row,
                                      const Options& options) {
  return fillSquaresChecked({board, row, journalsIn(folder)}, options);
}

Result mergeJournals(const std::vector<std::string>& journals, const Options& options) {
  return mergeFiles(journals, false, options);
}

Result mergeJournalsUnique(const std::vector<std::string>& journals, const Options& options) {
  return mergeFiles(journals, true, options);
}

}  // namespace nqueens
