// nqueens status: what a journal holds, and what is left.

#include <set>

#include <fmt/format.h>

#include "parallel/cli/commands/commands.h"
#include "parallel/cli/console/console.h"
#include "parallel/cli/console/published.h"
#include "parallel/run/merge.h"
#include "parallel/run/recorded.h"
#include "parallel/schedule/progress.h"

namespace nqueens::cli {

int runStatus(const Arguments& arguments) {
  const auto [header, ledger] = readJournals(arguments.files, printedRemarks(false));
  const Job job = jobOf(header);

  const Chunks all = allChunks(header.chunks);
  ProgressMeter meter(*job.plan, all);
  std::set<std::string> hosts;
  for (const auto& [chunk, record] : ledger.done()) {
    meter.add(ChunkResult{chunk});
    hosts.insert(record.host);
  }
  const bool complete = ledger.done().size() == all.size();
  const double fraction = complete ? 1 : meter.progress().fraction;
  const Chunks missing = ledger.missing(all);
  const Count sum = ledger.tally(all).solutions;

  std::string text = fmt::format("count:    {}\n", describe(header));
  text += fmt::format("done:     {} of {} chunks, {:.1f}% of the work\n", ledger.done().size(), all.size(),
                      100 * fraction);
  text += fmt::format("left:     {}\n", missing.empty() ? "nothing" : optionsFor(header, missing));
  text += fmt::format("CPU time: {} on {} host{}", formatDuration(ledger.cpuSeconds()), hosts.size(),
                      hosts.size() == 1 ? "" : "s");
  if (!complete && fraction > 0) {
    text += fmt::format(", and about {} to go", formatDuration(ledger.cpuSeconds() * (1 / fraction - 1)));
  }
  text += fmt::format("\n{} {}\n", complete ? "total:   " : "part sum:", toString(sum));
  answer(text);
  requireUndisputed(ledger);
  return !complete || agreesWithPublished(job.problem, sum, std::nullopt, false) ? kDone : kFailed;
}

}  // namespace nqueens::cli
