#include "parallel/run/citation.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "nqueens/error.h"
#include "parallel/run/recorded.h"

namespace nqueens {

Citation readCitation(const std::string& path, const JournalHeader& own, const Remarks& remarks) {
  Citation citation{readJournals({path}, remarks, parseJournalFile)};
  const JournalHeader& header = citation.journal.header;
  const auto refusal = [&](const std::string& reason) {
    return InvalidInput(quote(path) + " cannot be cited, as " + reason);
  };
  if (header.puzzle != own.puzzle)
    throw refusal("it is the journal of another problem (" + describe(citation.journal.header) + ")");
  if (header.plan != own.plan) citation.total = citation.journal.total();
  const auto isOfOther = [](const Record& audit) { return !audit.claim.value().program.empty(); };
  if (citation.total || std::ranges::any_of(citation.journal.ledger.comparisons(), isOfOther))
    return citation;
  throw refusal(header.plan == own.plan
                    ? "it has the same plan; name it among the journals"
                    : "it is neither a whole count nor an audit of another program's records; a "
                      "count's shards need merge --output first");
}

std::vector<std::string> faultsOf(const Citation& citation, const Journals& own) {
  const Journals& cited = citation.journal;
  const std::string name = quote(cited.sources[0].path);
  std::vector<std::string> faults = refutationsIn(cited.ledger, name);
  if (citation.total && citation.total != own.total()) {
    faults.push_back(fmt::format("the count came out as {}, but as {} by the plan {} in {}",
                                 toString(own.total().value()), toString(*citation.total), cited.header.plan,
                                 name));
  }
  Chunks differing;
  for (const auto& [chunk, records] : cited.ledger.records()) {
    const Count sum = own.ledger.tally({chunk}).solutions;
    const auto differs = [&](const Record& record) { return record.sum != sum; };
    if (cited.header.plan == own.header.plan && std::ranges::any_of(records, differs))
      differing.push_back(chunk);
  }
  if (!differing.empty()) {
    faults.push_back(
        fmt::format("{} has other sums than the count for the chunks {}", name, formatChunks(differing)));
  } else if (!cited.ledger.disputed().empty()) {
    faults.push_back(fmt::format("the records in {} disagree on the chunks {}", name,
                                 formatChunks(cited.ledger.disputed())));
  }
  return faults;
}

}  // namespace nqueens
