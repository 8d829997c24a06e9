#include "parallel/run/merge.h"

#include <algorithm>

#include "core/base/text.h"
#include "parallel/run/recorded.h"
#include "parallel/run/survey.h"
#include "parallel/system/clock.h"

namespace nqueens {

std::vector<Scope> shardsToResubmit(const Journals& journals) {
  const Ledger& ledger = journals.ledger;
  const bool hasShards =
      std::ranges::any_of(ledger.starts(), [](const Start& start) { return start.scope.shards > 0; });
  if (!hasShards || journals.total()) return {};
  return unfinishedShards(survey(journals));
}

Result merge(const Journals& journals, const Remarks& remarks) {
  const auto& [header, job, ledger, sources] = journals;

  const Chunks all = allChunks(header.chunks);
  if (const Chunks missing = ledger.missing(all); !missing.empty()) {
    if (const auto shards = shardsToResubmit(journals); !shards.empty())
      remarks.warn("resubmit " + describeShards(shards));
    const std::string fault = std::to_string(missing.size()) + " of " + std::to_string(all.size()) +
                              " chunks are missing: " + optionsFor(header, missing);
    if (ledger.disputed().empty()) throw std::runtime_error(fault);
    remarks.warn(fault);
  }
  explainDisputes(ledger, remarks);
  requireUndisputed(ledger);
  return {.count = ledger.tally(all).solutions,
          .method = header.method,
          .chunks = all.size(),
          .cpuSeconds = ledger.cpuSeconds(),
          .plan = header.plan};
}

void settle(Ledger& ledger, const Chunks& chunks, const Remarks& remarks) {
  std::vector<Settlement> settlements;
  for (const ChunkId chunk : chunks) {
    if (!ledger.isContested(chunk) || !ledger.missing({chunk}).empty())
      throw InvalidInput("chunk " + std::to_string(chunk) +
                         " is not disputed in these journals, so leave it out of --settle");
    if (ledger.done().contains(chunk)) continue;
    const std::optional<Settlement> settlement = ledger.possibleSettlement(chunk);
    if (!settlement) {
      explainDisputes(ledger, remarks);
      throw std::runtime_error(
          "nothing was settled: a sum of chunk " + std::to_string(chunk) +
          " must be found on two hosts or instruction sets, and on more than any other sum");
    }
    settlements.push_back(*settlement);
  }
  for (Settlement& settlement : settlements) {
    settlement.time = unixSeconds();
    ledger.add(settlement);
    remarks.warn("chunk " + std::to_string(settlement.chunk) + " is settled as " + toString(settlement.sum) +
                 ", against " + counted(settlement.overrules, "record"));
  }
}

}  // namespace nqueens
