#include "parallel/journal/records.h"

#include "core/base/text.h"
#include "nqueens/nqueens.h"
#include "parallel/system/host.h"

namespace nqueens {

bool sameWork(const JournalHeader& a, const JournalHeader& b) {
  return a.puzzle == b.puzzle && a.plan == b.plan && a.chunks == b.chunks &&
         (!a.cuts || !b.cuts || a.cuts == b.cuts);
}

std::string describe(const JournalHeader& header) {
  const Puzzle& puzzle = header.puzzle;
  return "n = " + std::to_string(puzzle.size()) + (puzzle.hasEmptyBoard() ? "" : " with closed squares") +
         (puzzle.turn() == Turn::kNone ? "" : ", --symmetric " + std::string(nameOf(puzzle.turn()))) +
         ", plan " + header.plan;
}

std::string ownBuild() { return "nqueens " + version() + ", " + buildDescription(); }

JournalHeader headerOf(const Job& job) {
  return {.puzzle = job.puzzle,
          .method = std::string(job.method->name),
          .splitDepth = job.splitDepth,
          .plan = job.plan->name(),
          .chunks = job.plan->chunkCount(),
          .cuts = job.plan->cuts(),
          .build = ownBuild()};
}

Job jobOf(const JournalHeader& header) {
  std::optional<Job> job;
  try {
    job.emplace(header.puzzle, JobChoices{.method = header.method, .plan = header.plan});
  } catch (const InvalidInput&) {  // Its message is for a user who has typed the plan's name.
  }
  if (!job || job->plan->name() != header.plan)
    throw InvalidInput("the journal's plan " + quote(header.plan) + " is unknown here; use a newer nqueens");
  if (job->plan->chunkCount() != header.chunks) {
    throw InvalidInput("the journal's header has " + counted(header.chunks, "chunk") + ", but the plan " +
                       header.plan + " has " + std::to_string(job->plan->chunkCount()) +
                       "; copy that line from a new journal of the same count");
  }
  if (header.cuts && header.cuts != job->plan->cuts()) {
    throw InvalidInput("the journal was begun by " + quote(header.build) + ", which cuts the plan " +
                       header.plan +
                       " into other chunks than this build does, so their sums cannot be mixed; "
                       "scripts/test shows which build is faulty");
  }
  return std::move(*job);
}

double Record::cpuSeconds() const {
  double seconds = 0;
  for (const Effort& effort : efforts) seconds += effort.cpuSeconds;
  return seconds;
}

void Record::inherit(const Record& earlier) {
  for (const Effort& effort : earlier.efforts) {
    Effort& own = efforts.back();
    if (effort.isLike(own) && effort.build == own.build && effort.cpu == own.cpu) {
      own.cpuSeconds += effort.cpuSeconds;
    } else {
      efforts.insert(efforts.end() - 1, effort);
    }
  }
}

Assignment assignmentAfter(const Record& portion) {
  return {portion.chunk, portion.portion.value_or(Portion{}), {portion.sum, portion.nodes.value_or(0)}};
}

}  // namespace nqueens
