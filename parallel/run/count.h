// The one driver of a count. The library, the program and MPI differ only in what they pass to it.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/catalogue/plans.h"
#include "nqueens/journal.h"
#include "parallel/journal/ledger.h"
#include "parallel/run/remarks.h"
#include "parallel/run/schedule.h"
#include "parallel/schedule/chunks.h"
#include "parallel/schedule/scheduler.h"

namespace nqueens {

// Some chunks to solve.
struct Execution {
  const Job& job;
  const Assignments& work;
  const Resources& resources;
  std::function<void(const TaskResult&)> onTask;  // It hears of this process's tasks.
  std::function<void(Record)> onRecord;           // It gets one record at a time, and each whole chunk once.
  Journal* journal;  // Where there is one, onRecord gets the records of portions too.
  bool wantsSteps;
  std::stop_token stop;
};

// Solves them, on this machine or on all the ranks of an MPI job. Returns the number of threads used.
using Executor = std::function<int(const Execution&)>;

int executeHere(const Execution& execution);

// Calls `execute`, and then waits until the journal is on the disk, also after a stop. It may be null.
int savedIn(Journal* journal, const std::function<int()>& execute);

// A chunk or a portion that this process has solved.
Record recordOf(const ChunkResult& result, const Job& job, const Resources& resources);

// The instruction set that the job's method really uses.
std::string isaOf(const Job& job, const Resources& resources);

JobChoices choicesOf(const Options& options);

// The job of a whole count. Where the choice is open, it goes without a method whose memory the threads lack.
Job jobWithin(const Puzzle& puzzle, JobChoices choices, const Resources& resources);

// Hears that a search for the solutions that `turn` leaves unchanged begins. What it returns hears of that
// search's tasks, and is dropped at its end.
using SearchWatcher = std::function<std::function<void(const TaskResult&)>(const Plan& plan, Turn turn)>;

struct CountRequest {
  Puzzle puzzle;
  JobChoices choices = {};
  Resources resources = {};
  bool unique = false;
  // A part of the count has one of these. The list is as parseChunks reads it.
  std::optional<Shard> shard = {};
  std::optional<std::string> chunks = {};
  Journal* journal = nullptr;
  Remarks remarks = {};
  std::stop_token stop = {};
  Schedule schedule = {};
};

class CountRun {
 public:
  // Settles the plan and the chunks. Throws InvalidInput before it has changed or created the journal.
  explicit CountRun(CountRequest request);

  [[nodiscard]] const Job& job() const { return job_; }

  // What the journal lacks of the chunks asked for.
  [[nodiscard]] const Assignments& missing() const { return missing_; }

  // The journal's records, and those made since.
  [[nodiscard]] const Ledger& ledger() const { return ledger_; }

  // Solves what is missing, and adds all up. Before it throws Stopped, it has saved every solved piece. The
  // observer's `onChunk` hears of portions too.
  Result finish(const Observer& observer, const Executor& execute = executeHere,
                const SearchWatcher& watch = {});

 private:
  void tellOfFasterPlan() const;
  void recordStart(Journal& journal);
  // Both return the number of threads used.
  int solve(const Observer& observer, const Executor& execute);
  int forkAndJoin(const Observer& observer);

  double start_;
  CountRequest request_;
  Job job_;
  Chunks chunks_;
  MemoryShares shares_;
  Assignments missing_;
  Ledger ledger_;
  bool isResumed_ = false;
  std::uint64_t tasks_ = 0;
};

// A count as the library's calls make it: `options` gives the rest of the request, and hears of progress.
Result countWith(CountRequest request, const Options& options);

// Gives the result of a whole count its classes, under the puzzle's own symmetries. Throws ImpossibleCount.
void addClasses(Result& result, const Puzzle& puzzle, const Resources& resources, const std::stop_token& stop,
                const SearchWatcher& watch = {});

}  // namespace nqueens
