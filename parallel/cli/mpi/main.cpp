// nqueens-mpi: `count` on all the ranks of an MPI job. Rank 0 runs the same command as nqueens does, and only
// has its chunks solved differently.

#include <algorithm>

#include "parallel/cli/mpi/roles.h"
#include "parallel/system/cores.h"

namespace nqueens::cli {
namespace {

// Ranks on one machine share out its cores and its memory, unless the user has said otherwise.
Arguments withRankDefaults(Arguments arguments, const Link& link) {
  if (!arguments.threads) {
    arguments.threads = std::to_string(std::max(1, usableCores() / link.ranksOnCores()));
  }
  arguments.processes = link.ranksOnMachine();
  return arguments;
}

int runFirstRank(Link& link, int argc, char** argv) {
  const int status = reportingErrors([&] {
    std::optional<Arguments> arguments = parseCommandLine(argc, argv);
    if (!arguments) return kDone;
    if (arguments->command != "count") {
      throw InvalidInput("nqueens-mpi only counts; use nqueens " + arguments->command);
    }
    if (const Schedule schedule = scheduleOf(optionsOf(*arguments)); schedule.forks())
      schedule.refuse("run under MPI");
    arguments->execute = [&](const Execution& execution) { return coordinate(link, execution); };
    return runCommand(withRankDefaults(*arguments, link));
  });
  for (int rank = 1; rank < link.ranks(); ++rank) link.send(rank, Tag::kJob);
  return status;
}

// It reads the command line only once it has a job, so that a wrong one is reported by rank 0 alone.
int runOtherRank(Link& link, int argc, char** argv) {
  stopOnSignals();
  const auto resources = [&] {
    return resourcesOf(withRankDefaults(parseCommandLine(argc, argv).value(), link));
  };
  for (std::string header; !(header = link.receive(Tag::kJob).text).empty();) work(link, header, resources);
  return kDone;
}

}  // namespace
}  // namespace nqueens::cli

int main(int argc, char** argv) {
  using namespace nqueens::cli;
  return reportingErrors([&] {
    Link link(argc, argv);
    return link.rank() == 0 ? runFirstRank(link, argc, argv) : runOtherRank(link, argc, argv);
  });
}
