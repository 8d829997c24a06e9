#include "parallel/run/merge.h"

#include "core/base/text.h"
#include "parallel/journal/journal_file.h"
#include "parallel/run/count.h"
#include "parallel/run/recorded.h"
#include "parallel/system/clock.h"

namespace nqueens {

Journals readJournals(const std::vector<std::string>& paths, const Remarks& remarks) {
  if (paths.empty()) throw InvalidInput("there is no journal to read; name one or more");
  Journals journals;
  for (const std::string& path : paths) {
    const JournalContents contents = readJournal(path);
    if (&path == paths.data()) journals.header = contents.header;
    if (!sameWork(journals.header, contents.header)) {
      throw InvalidInput(quote(paths[0]) + " (" + describe(journals.header) + ") and " + quote(path) + " (" +
                         describe(contents.header) +
                         ") are journals of different counts; merge those of one");
    }
    enterJournal(quote(path), contents, journals.ledger, remarks);
  }
  return journals;
}

Result merge(const Journals& journals, bool unique, const Resources& resources, const Remarks& remarks,
             const std::stop_token& stop) {
  const double start = wallSeconds();
  const auto& [header, ledger] = journals;
  if (unique) requireSymmetric(header.problem);
  const Chunks all = allChunks(header.chunks);
  if (const Chunks missing = ledger.missing(all); !missing.empty()) {
    const std::string fault = std::to_string(missing.size()) + " of " + std::to_string(all.size()) +
                              " chunks are missing: " + optionsFor(header, missing);
    if (ledger.disputed().empty()) throw std::runtime_error(fault);
    remarks.warn(fault);
  }
  requireUndisputed(ledger);

  Result result{.count = ledger.tally(all).solutions,
                .method = header.method,
                .chunks = all.size(),
                .cpuSeconds = ledger.cpuSeconds(),
                .plan = header.plan};
  if (unique) result.unique = countClasses(header.problem.size(), result.count, resources, stop);
  result.seconds = wallSeconds() - start;
  return result;
}

}  // namespace nqueens
