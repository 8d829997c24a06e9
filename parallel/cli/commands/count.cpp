// nqueens count: runs the count for each board, and shows its progress and its result.

#include <cmath>

#include <fmt/format.h>

#include "core/base/text.h"
#include "parallel/cli/commands/commands.h"
#include "parallel/cli/commands/own_journal.h"
#include "parallel/cli/console/console.h"
#include "parallel/cli/console/json.h"
#include "parallel/cli/console/output_file.h"
#include "parallel/cli/console/verdict.h"
#include "parallel/journal/journal_file.h"
#include "parallel/run/recorded.h"
#include "parallel/schedule/trace.h"

namespace nqueens::cli {
namespace {

// A count that took this long is told that it matches the published value. For a quick one that is noise.
constexpr double kSecondsWorthARemark = 10;

std::optional<Shard> parseShard(const Arguments& arguments) {
  if (!arguments.shard) return std::nullopt;
  if (arguments.chunks) throw InvalidInput("give --shard or --chunks, but not both");
  const std::string_view shard = *arguments.shard;
  const std::size_t slash = shard.find('/');
  if (slash == std::string_view::npos)
    throw InvalidInput("--shard must have the form 2/8, not " + quote(shard));
  const std::size_t of = parseNumber(shard.substr(slash + 1), "K in --shard I/K", 1, Shard::kMost);
  const std::size_t index = parseNumber(shard.substr(0, slash), "I in --shard I/K", 1, of);
  return Shard{index, of};
}

Json resultJson(const Puzzle& puzzle, const Result& result) {
  const auto rounded = [](double seconds) { return std::round(seconds * 1e6) / 1e6; };
  Json json = countJson(puzzle, &result);
  json.update({{"complete", result.complete},
               {"resumed", result.resumed},
               {"method", result.method},
               {"plan", result.plan},
               {"schedule", result.schedule},
               {"tasks", result.tasks},
               {"isa", result.isa},
               {"threads", result.threads},
               {"chunks", result.chunks},
               {"seconds", rounded(result.seconds)},
               {"cpu_seconds", rounded(result.cpuSeconds)}});
  if (result.nodes) json["nodes"] = toString(*result.nodes);
  return json;
}

class CountCommand {
 public:
  explicit CountCommand(const Arguments& arguments)
      : arguments_(arguments),
        request_{.puzzle = Problem(0),
                 .choices = choicesOf(optionsOf(arguments)),
                 .resources = resourcesFor(optionsOf(arguments), arguments.processes),
                 .unique = arguments.unique,
                 .shard = parseShard(arguments),
                 .chunks = arguments.chunks,
                 .remarks = printedRemarks(arguments.quiet),
                 .schedule = scheduleOf(optionsOf(arguments))} {}

  int run() {
    const std::vector<Board> boards = boardsOf(arguments_);
    const Turn turn = turnOf(arguments_);
    const Schedule& schedule = request_.schedule;
    if (schedule.forks() && arguments_.journal) schedule.refuse("keep a journal");
    // Refuse a range at once, and not after hours on its first sizes. A large board takes a second to plan,
    // so the two ends, which are the likeliest to be refused, go first.
    for (std::size_t i = 0; boards.size() > 1 && i < boards.size(); ++i) {
      const Board& board = boards[i == 0 ? 0 : boards.size() - i];
      const Puzzle puzzle(board, turn);
      const Job job =
          schedule.forks() ? forkJoinJob(puzzle, request_.choices, schedule) : Job(puzzle, request_.choices);
      shareMemory(*job.plan, request_.resources);
    }
    if (arguments_.trace) traceFile_.emplace(*arguments_.trace, "--trace", arguments_.journal);
    if (arguments_.journal) {
      requireApartFromStreams(*arguments_.journal, "--journal");
      request_.journal = &journal_.emplace(*arguments_.journal);
    }
    request_.stop = stopOnSignals();
    bool sound = true;
    for (const Board& board : boards) sound &= countBoard(Puzzle(board, turn));
    if (trace_) trace_->close();
    return sound ? kDone : kFailed;
  }

 private:
  bool countBoard(const Puzzle& puzzle) {
    request_.puzzle = puzzle;
    if (keepsOwnJournal(arguments_) && !request_.schedule.forks())
      request_.journal = own_.emplace("count", puzzle, optionsOfWork(), request_.remarks).open(puzzle);
    CountRun run(request_);
    if (!arguments_.quiet && !run.missing().empty()) sayIfTooLarge(puzzle);
    const bool isSound = print(run, watch(run));
    if (own_) own_->finish(isSound);
    return isSound;
  }

  // All but the puzzle that decides which chunks are counted, and how.
  [[nodiscard]] std::string optionsOfWork() const {
    const JobChoices& choices = request_.choices;
    const Shard shard = request_.shard.value_or(Shard{});
    return lowerCase(fmt::format("{} {} {} {}/{} {}", choices.method, choices.namesPlan() ? choices.plan : "",
                                 choices.splitDepth.value_or(-1), shard.index, shard.of,
                                 request_.chunks.value_or("")));
  }

  // Prints the result and what speaks against it, and returns whether nothing does.
  [[nodiscard]] bool print(const CountRun& run, const Result& result) const {
    const Puzzle& puzzle = request_.puzzle;
    const std::string number = toString(result.unique.value_or(result.count));
    if (arguments_.json) {
      answerJson(resultJson(puzzle, result));
    } else {
      answer(isRange(arguments_) ? fmt::format("{} {}\n", puzzle.size(), number) : number + "\n");
    }
    if (!result.complete) {
      remark(fmt::format("this is a part of the count: the sum of {} of its {} chunks", result.chunks,
                         run.job().plan->chunkCount()));
      return true;
    }
    const bool isSound = reportFaults(faultsOf(puzzle, result, run.ledger()));
    if (!arguments_.quiet && (journal_ || result.seconds > kSecondsWorthARemark))
      sayStanding(puzzle, result, request_.resources);
    return isSound;
  }

  // Finishes the run, with its progress shown and traced.
  Result watch(CountRun& run) try {
    const Job& job = run.job();
    if (traceFile_ && !trace_) trace_.emplace(traceFile_->open());
    if (trace_) trace_->beginCount(fmt::format("n = {}, {}", job.puzzle.size(), job.method->name));
    std::optional<CountDisplay> display(std::in_place, showingOf(arguments_), *job.plan, run.missing());
    if (own_) own_->watch([&] { return display->fraction(); });
    const auto onTask = [&](const TaskResult& task) {
      display->add(task);
      if (trace_) trace_->add(task);
    };
    const auto onSearch = [&](const Plan& plan, Turn turn) {
      display.reset();
      return searchDisplay(showingOf(arguments_))(plan, turn);
    };
    const auto onChunk = [&](const ChunkResult& chunk) { display->add(chunk); };
    return run.finish({.onTask = onTask, .onChunk = onChunk, .wantsSteps = trace_.has_value()},
                      arguments_.execute, onSearch);
  } catch (const Stopped&) {
    if (trace_) trace_->close();
    remark(journal_ || (own_ && own_->isWritten())
               ? fmt::format("stopped, with {} saved in {}{}; run the same command again to go on",
                             counted(run.ledger().done().size(), "chunk"), request_.journal->name(),
                             andPortions(run.ledger().portions().size()))
               : "stopped");
    throw;
  }

  const Arguments& arguments_;
  CountRequest request_;
  std::optional<JournalFile> journal_;
  std::optional<OwnJournal> own_;
  std::optional<OutputFile> traceFile_;
  std::optional<TraceWriter> trace_;
};

}  // namespace

int runCount(const Arguments& arguments) { return CountCommand(arguments).run(); }

}  // namespace nqueens::cli
