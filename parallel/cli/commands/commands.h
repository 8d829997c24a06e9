// The program's commands, a file each. They return the exit status, and throw their errors.
#pragma once

#include <functional>
#include <string>

#include "parallel/cli/commands/arguments.h"
#include "parallel/journal/format.h"
#include "parallel/run/count.h"
#include "parallel/schedule/chunks.h"

namespace nqueens::cli {

constexpr int kDone = 0;
constexpr int kFailed = 1;
constexpr int kWrongUsage = 2;
constexpr int kStoppedBySignal = 128;  // plus the signal's number

// Where `count` has its chunks solved: on this machine, or on all the ranks of an MPI job.
struct Execution {
  const Job& job;
  const Chunks& chunks;
  const Resources& resources;
  std::function<void(const PieceResult&)> onPiece;  // for this process's pieces
  std::function<void(const Record&)> onChunk;       // once a chunk, and one at a time
  std::stop_token stop;
};

// Returns the number of threads that it used.
using Executor = std::function<int(const Execution&)>;

int executeHere(const Execution& execution);

// A chunk that this process has solved.
Record recordOf(const ChunkResult& result, const Job& job, const Resources& resources);

int runCount(const Arguments& arguments, const Executor& execute);
int runList(const Arguments& arguments);
int runVerify(const Arguments& arguments);
int runEstimate(const Arguments& arguments);
int runStatus(const Arguments& arguments);
int runMerge(const Arguments& arguments);
int runAudit(const Arguments& arguments);
int runInfo(const Arguments& arguments);

// What --format takes.
std::string formatNames();

// Runs a program's body. It prints any exception as one line, and returns the exit status for it.
int reportingErrors(const std::function<int()>& body);

}  // namespace nqueens::cli
