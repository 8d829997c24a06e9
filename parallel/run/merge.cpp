#include "parallel/run/merge.h"

#include <algorithm>

#include "parallel/run/recorded.h"
#include "parallel/run/survey.h"
#include "parallel/system/clock.h"

namespace nqueens {

std::vector<Scope> shardsToResubmit(const Journals& journals) {
  const Ledger& ledger = journals.ledger;
  const bool hasShards =
      std::ranges::any_of(ledger.starts(), [](const Start& start) { return start.scope.shards > 0; });
  if (!hasShards || ledger.done().size() == journals.header.chunks) return {};
  return unfinishedShards(survey(journals));
}

Result merge(const Journals& journals, bool unique, const Resources& resources, const Remarks& remarks,
             const std::stop_token& stop, const SearchWatcher& watch) {
  const double start = wallSeconds();
  const auto& [header, ledger, sources] = journals;

  const Chunks all = allChunks(header.chunks);
  if (const Chunks missing = ledger.missing(all); !missing.empty()) {
    if (const auto shards = shardsToResubmit(journals); !shards.empty())
      remarks.warn("resubmit " + describeShards(shards));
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
  if (unique) result.unique = countClasses(header.puzzle, result.count, resources, stop, watch);
  result.seconds = wallSeconds() - start;
  return result;
}

}  // namespace nqueens
