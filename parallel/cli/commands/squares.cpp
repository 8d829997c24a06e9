// nqueens squares: how many solutions have a queen on each square.

#include "parallel/run/squares.h"

#include <algorithm>
#include <array>
#include <atomic>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/formats/write/svg.h"
#include "parallel/cli/commands/commands.h"
#include "parallel/cli/commands/own_journal.h"
#include "parallel/cli/console/json.h"
#include "parallel/cli/console/verdict.h"
#include "parallel/system/clock.h"

namespace nqueens::cli {
namespace {

// Writes the table with the ranks and the files as chess names them.
void writeText(const SquareCounts& counts) {
  const auto n = static_cast<int>(counts.rows[0].size());
  std::size_t width = fileName(n - 1).size();
  for (const std::vector<Count>& row : counts.rows)
    width = std::max(width, toString(std::ranges::max(row)).size());
  std::string text;
  int rank = n - counts.firstRow;
  for (const std::vector<Count>& row : counts.rows) {
    text += fmt::format("{:>2} |", rank--);
    for (const Count count : row) text += fmt::format(" {:>{}}", toString(count), width);
    text += "\n";
  }
  text += "    ";
  for (int column = 0; column < n; ++column) text += fmt::format(" {:>{}}", fileName(column), width);
  answer(text + "\n");
}

void writeCsv(const SquareCounts& counts) {
  for (const std::vector<Count>& row : counts.rows) answer(join(row, ",", toString) + "\n");
}

void writeJson(const SquareCounts& counts) {
  Json json = {
      {"n", counts.rows[0].size()}, {"count", toString(counts.total)}, {"first_row", counts.firstRow + 1}};
  for (const std::vector<Count>& row : counts.rows)
    std::ranges::transform(row, std::back_inserter(json["rows"].emplace_back()), toString);
  answerJson(json);
}

void writeHeatMap(const SquareCounts& counts) { answer(drawHeatMap(counts)); }

SquareCounts fillWatched(const SquaresRequest& request, const Arguments& arguments,
                         std::optional<OwnJournal>& own) try {
  std::atomic<double> fraction = 0;
  const ProgressLine line(showingOf(arguments), [&, start = wallSeconds()] {
    return Progress{fraction, wallSeconds() - start};
  });
  if (own) own->watch([&] { return fraction.load(); });
  Options options = optionsOf(arguments);
  options.onProgress = [&](const Progress& progress) { fraction = progress.fraction; };
  options.stop = stopOnSignals();
  return fillSquares(request, options);
} catch (const Stopped&) {
  remark(arguments.journal || (own && own->isWritten())
             ? fmt::format("stopped, with the work saved in {}; run the same command again to go on",
                           own ? own->name() + " and beside it" : quote(*arguments.journal))
             : "stopped");
  throw;
}

}  // namespace

int runSquares(const Arguments& arguments) {
  const Resources resources = resourcesOf(arguments);
  const std::array writers = {writeText, writeCsv, writeJson, writeHeatMap};
  const auto write =
      writers[placeOfName(arguments.format.value_or("text"), {"text", "csv", "json", "svg"}, "format")];
  // Advice on each square's count would bury the progress.
  SquaresRequest request{.board = boardOf(arguments), .remarks = printedRemarks(true)};
  if (arguments.row)
    request.row = static_cast<int>(parseNumber(*arguments.row, "--row", 1, request.board.size)) - 1;
  if (arguments.journal) request.openJournal = journalsIn(*arguments.journal);
  std::optional<OwnJournal> own;
  if (keepsOwnJournal(arguments)) {
    request.openJournal = [&](const Puzzle& one, const std::string& square) {
      return own->open(one, "-" + square);
    };
    // A board that is too wide for a table gets that error, and not the one of a count.
    own.emplace("squares", request.board.size <= Problem::kMaxSize ? Puzzle(request.board) : Problem(0),
                std::to_string(request.row.value_or(-1)), printedRemarks(arguments.quiet));
  }
  const SquareCounts counts = fillWatched(request, arguments, own);
  write(counts);

  const Puzzle puzzle(request.board);
  std::vector<std::string> faults = faultsOf(puzzle, {.count = counts.total});
  if (const auto fault = findUnevenLine(counts)) faults.push_back(*fault);
  const bool isSound = reportFaults(faults);
  if (own) own->finish(isSound);
  if (!isSound) return kFailed;
  if (arguments.journal && !arguments.quiet) sayStanding(puzzle, {.count = counts.total}, resources);
  return kDone;
}

}  // namespace nqueens::cli
