#include "parallel/run/citation.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "nqueens/error.h"

namespace nqueens {

Citation readCitation(const std::string& path, const JournalHeader& own, const Remarks& remarks) {
  Citation citation{readJournals({path}, remarks, parseJournalFile)};
  const auto& [header, ledger, sources] = citation.journal;
  const auto refusal = [&](const std::string& reason) {
    return InvalidInput(quote(path) + " cannot be cited, as " + reason);
  };
  if (header.puzzle != own.puzzle)
    throw refusal("it is the journal of another problem (" + describe(citation.journal.header) + ")");
  citation.audits = ledger.audits();
  std::erase_if(citation.audits,
                [](const Record& audit) { return !audit.claim || audit.claim->program.empty(); });
  if (header.plan != own.plan) citation.total = citation.journal.total();
  if (citation.total || !citation.audits.empty()) return citation;
  throw refusal(header.plan == own.plan
                    ? "it has the same plan; name it among the journals"
                    : "it is neither a whole count nor an audit of another program's records; a "
                      "count's shards need merge --output first");
}

std::vector<std::string> faultsOf(const Citation& citation, Count total) {
  const std::string name = quote(citation.journal.sources[0].path);
  std::vector<std::string> faults;
  if (citation.total && citation.total != total) {
    faults.push_back(fmt::format("the count came out as {}, but as {} by the plan {} in {}", toString(total),
                                 toString(*citation.total), citation.journal.header.plan, name));
  }
  const auto differs = [](const Record& audit) { return audit.claim.value().sum != audit.sum; };
  if (const auto differing = std::ranges::count_if(citation.audits, differs); differing > 0) {
    faults.push_back(fmt::format("{} of the audits in {} found another sum than {} has recorded", differing,
                                 name,
                                 std::ranges::find_if(citation.audits, differs)->claim.value().program));
  }
  return faults;
}

}  // namespace nqueens
