// nqueens merge: adds journals up, if together they hold every chunk and agree.

#include <fmt/format.h>

#include "core/base/text.h"
#include "parallel/cli/commands/commands.h"
#include "parallel/cli/console/checks.h"
#include "parallel/cli/console/console.h"
#include "parallel/journal/journal.h"

namespace nqueens::cli {

int runMerge(const Arguments& arguments) {
  const Resources resources = resourcesFor(optionsOf(arguments));
  std::optional<JournalHeader> header;
  Ledger ledger;
  for (const std::string& path : arguments.files) {
    const JournalContents contents = readJournal(path);
    if (!header) header = contents.header;
    if (!sameWork(*header, contents.header)) {
      throw InvalidInput(
          fmt::format("{} ({}) and {} ({}) are journals of different counts; merge those of one",
                      quote(arguments.files[0]), describe(*header), quote(path), describe(contents.header)));
    }
    enterJournal(path, contents, ledger);
  }
  const Problem& problem = header->problem;
  if (arguments.unique && !problem.isEmptyBoard()) {
    throw InvalidInput(
        "--unique needs an empty board, and these journals' board has closed squares; leave it out");
  }

  const Chunks all = allChunks(header->chunks);
  const Chunks missing = ledger.missing(all);
  if (!missing.empty()) {
    remark(fmt::format("{} of {} chunks are missing: --chunks {}", missing.size(), all.size(),
                       formatChunks(missing)));
  }
  if (!isUndisputed(ledger) || !missing.empty()) return kFailed;

  const Count total = ledger.tally(all).solutions;
  std::optional<Count> unique;
  if (arguments.unique) unique = countClasses(problem.size(), total, resources, {});
  answer(toString(unique.value_or(total)) + "\n");
  return agreesWithPublished(problem, total, unique, !arguments.quiet) ? kDone : kFailed;
}

}  // namespace nqueens::cli
