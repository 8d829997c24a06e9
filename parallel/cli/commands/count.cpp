// nqueens count: picks the chunks, has those solved that no journal holds, and prints their sum.

#include <filesystem>

#include <fmt/format.h>

#include "core/base/text.h"
#include "parallel/cli/commands/commands.h"
#include "parallel/cli/console/checks.h"
#include "parallel/cli/console/console.h"
#include "parallel/cli/console/display.h"
#include "parallel/cli/console/signals.h"
#include "parallel/journal/journal.h"
#include "parallel/schedule/trace.h"
#include "parallel/system/machine.h"

namespace nqueens::cli {
namespace {

// A count that took this long is told that it matches the published value. For a quick one that is noise.
constexpr double kSecondsWorthARemark = 10;

Chunks selectChunks(const Arguments& arguments, const Plan& plan) {
  if (arguments.chunks) return parseChunks(*arguments.chunks, plan.chunkCount());
  if (!arguments.shard) return allChunks(plan.chunkCount());
  constexpr Count kMostShards = 1'000'000;
  const std::string_view shard = *arguments.shard;
  const std::size_t slash = shard.find('/');
  if (slash == std::string_view::npos) {
    throw InvalidInput("--shard must have the form 2/8, not " + quote(shard));
  }
  const Count shards = parseNumber(shard.substr(slash + 1), "K in --shard I/K", 1, kMostShards);
  return shardOf(plan, parseNumber(shard.substr(0, slash), "I in --shard I/K", 1, shards) - 1, shards);
}

bool isSameFile(const std::string& a, const std::string& b) {
  namespace fs = std::filesystem;
  std::error_code unknown;
  return fs::weakly_canonical(fs::absolute(a, unknown), unknown) ==
         fs::weakly_canonical(fs::absolute(b, unknown), unknown);
}

std::string toJson(int n, const Result& result, bool complete) {
  const auto field = [](std::string_view name, const std::optional<Count>& value) {
    return value ? fmt::format(R"(,"{}":"{}")", name, toString(*value)) : "";
  };
  return fmt::format(R"({{"n":{}{}{},"complete":{},"method":"{}","isa":"{}","threads":{},"chunks":{},)"
                     R"("seconds":{:.6f},"cpu_seconds":{:.6f}{}}})",
                     n, field("count", result.count), field("unique", result.unique), complete, result.method,
                     result.isa, result.threads, result.chunks, result.seconds, result.cpuSeconds,
                     field("nodes", result.nodes));
}

class CountCommand {
 public:
  CountCommand(const Arguments& arguments, const Executor& execute)
      : arguments_(arguments),
        execute_(execute),
        options_(optionsOf(arguments)),
        resources_(resourcesFor(options_)) {
    if (arguments.shard && arguments.chunks) throw InvalidInput("give --shard or --chunks, but not both");
    if (arguments.unique && (arguments.shard || arguments.chunks)) {
      throw InvalidInput(
          "a part of a count has no --unique; give the parts journals, and use merge --unique");
    }
    if (arguments.trace && arguments.journal && isSameFile(*arguments.trace, *arguments.journal)) {
      throw InvalidInput("--trace would overwrite the journal; name another file");
    }
  }

  int run() {
    const std::vector<Board> boards = boardsOf(arguments_);
    // Refuse a range at once, and not after hours on its first sizes.
    for (const Board& board : boards) {
      chooseMethod(options_.method, toProblem(board), Purpose::kCount, options_.splitDepth);
    }
    if (boards.size() > 1) {
      shareMemory(*Job(toProblem(boards.back()), options_.method, options_.splitDepth).plan, resources_);
    }
    stop_ = stopOnSignals();
    bool sound = true;
    try {
      for (const Board& board : boards) sound &= countBoard(toProblem(board));
    } catch (const Stopped&) {
      if (trace_) trace_->close();
      remark(howToGoOn());
      throw;
    }
    if (trace_) trace_->close();
    return sound ? kDone : kFailed;
  }

 private:
  bool countBoard(const Problem& problem) {
    const double start = wallSeconds();
    Job job(problem, options_.method, options_.splitDepth);
    Chunks chunks;
    const auto choose = [&] {
      chunks = selectChunks(arguments_, *job.plan);
      shareMemory(*job.plan, resources_);
    };
    ledger_ = {};
    // Wrong options are found before a new journal is made, but an old journal's plan says what they mean.
    const bool resuming = arguments_.journal && std::filesystem::exists(*arguments_.journal);
    if (!resuming) choose();
    if (arguments_.journal) openJournal(job);
    if (resuming) choose();
    if (!isUndisputed(ledger_)) return false;
    if (journal_) journal_->begin(headerOf(job));

    const Chunks missing = ledger_.missing(chunks);
    if (missing.size() < chunks.size()) {
      note(fmt::format("the journal holds {} of the {} chunks", chunks.size() - missing.size(),
                       chunks.size()));
    }
    const double cpuBefore = ledger_.cpuSeconds();
    const int threads = solve(job, missing);

    const bool complete = chunks.size() == job.plan->chunkCount();
    Result result = resultOf(
        job, resources_,
        {.tally = ledger_.tally(chunks), .cpuSeconds = ledger_.cpuSeconds() - cpuBefore, .threads = threads},
        chunks.size());
    if (arguments_.unique) result.unique = countClasses(problem.size(), result.count, resources_, stop_);
    result.seconds = wallSeconds() - start;
    print(problem.size(), result, complete);

    if (!complete) {
      remark(fmt::format("this is a part of the count: the sum of {} of its {} chunks", chunks.size(),
                         job.plan->chunkCount()));
      return true;
    }
    const bool worthARemark = journal_ || result.seconds > kSecondsWorthARemark;
    return agreesWithPublished(problem, result.count, result.unique, worthARemark && !arguments_.quiet);
  }

  // An old journal's plan replaces the job's, unless the user has asked for a different one.
  void openJournal(Job& job) {
    const std::optional<JournalContents>& contents = journal_.emplace(*arguments_.journal).contents();
    if (!contents) return;
    const JournalHeader& header = contents->header;
    const bool planIsFree = lowerCase(options_.method) == "auto" && !options_.splitDepth;
    if (header.problem == job.problem && planIsFree) job = jobOf(header);
    if (!sameWork(header, headerOf(job))) {
      throw InvalidInput(fmt::format("{} is the journal of another {} ({}); {}", quote(*arguments_.journal),
                                     header.problem == job.problem ? "plan" : "problem", describe(header),
                                     header.problem == job.problem
                                         ? "leave out --method and --split-depth to resume it"
                                         : "name a new file"));
    }
    enterJournal(*arguments_.journal, *contents, ledger_);
  }

  int solve(const Job& job, const Chunks& chunks) {
    if (arguments_.trace && !trace_) trace_.emplace(*arguments_.trace);
    if (trace_) trace_->beginCount(fmt::format("n = {}, {}", job.problem.size(), job.method->name));
    const int fitting = shareMemory(*job.plan, resources_).threads;
    if (fitting < resources_.threads) {
      note(fmt::format("the memory budget has room for {} of {} threads", fitting, resources_.threads));
    }

    CountDisplay display(arguments_, *job.plan, chunks, !journal_);
    const auto onPiece = [&](const PieceResult& piece) {
      display.add(piece);
      if (trace_) trace_->add(piece);
    };
    const auto onChunk = [&](const Record& record) {
      if (journal_) journal_->append(record);
      ledger_.add(record);
      display.add(ChunkResult{record.chunk});
    };
    const int threads = execute_({job, chunks, resources_, onPiece, onChunk, stop_});
    if (journal_) journal_->sync();
    if (!ledger_.missing(chunks).empty()) throw std::logic_error("the count ended with chunks missing");
    return threads;
  }

  void print(int n, const Result& result, bool complete) const {
    const std::string number = toString(result.unique.value_or(result.count));
    if (arguments_.json) {
      answer(toJson(n, result, complete) + "\n");
    } else {
      answer(isRange(arguments_) ? fmt::format("{} {}\n", n, number) : number + "\n");
    }
  }

  std::string howToGoOn() {
    if (!journal_) return "stopped; with --journal FILE a count can be resumed";
    journal_->sync();
    return fmt::format("stopped, with {} chunks saved in {}; run the same command again to go on",
                       ledger_.done().size(), quote(*arguments_.journal));
  }

  void note(const std::string& text) const {
    if (!arguments_.quiet) remark(text);
  }

  const Arguments& arguments_;
  const Executor& execute_;
  Options options_;
  Resources resources_;
  std::stop_token stop_;
  std::optional<JournalWriter> journal_;
  std::optional<TraceWriter> trace_;
  Ledger ledger_;
};

}  // namespace

Record recordOf(const ChunkResult& result, const Job& job, const Resources& resources) {
  static const std::string kHost = hostName();
  const Result solved = resultOf(job, resources, {.tally = result.tally}, 1);
  return {result.chunk, solved.count, solved.nodes, result.cpuSeconds, kHost, solved.isa};
}

int executeHere(const Execution& execution) {
  const auto onChunk = [&](const ChunkResult& result) {
    execution.onChunk(recordOf(result, execution.job, execution.resources));
  };
  return solveChunks(*execution.job.plan, eachOf(execution.chunks), execution.resources,
                     {execution.onPiece, onChunk}, execution.stop)
      .threads;
}

int runCount(const Arguments& arguments, const Executor& execute) {
  return CountCommand(arguments, execute).run();
}

}  // namespace nqueens::cli
