#include "parallel/run/recorded.h"

#include <algorithm>
#include <stdexcept>

namespace nqueens {

void enterJournal(const std::string& name, const JournalContents& contents, Ledger& ledger,
                  const Remarks& remarks) {
  constexpr std::size_t kMostNamed = 10;
  const std::vector<std::size_t>& damaged = contents.damagedLines;
  for (std::size_t i = 0; i < damaged.size() && i < kMostNamed; ++i) {
    remarks.warn(name + ": line " + std::to_string(damaged[i]) +
                 " is damaged and left out; a resumed count does its work again");
  }
  if (damaged.size() > kMostNamed) {
    remarks.warn(name + ": so are " + std::to_string(damaged.size() - kMostNamed) + " more, up to line " +
                 std::to_string(damaged.back()));
  }
  for (const Record& record : contents.records) ledger.add(record);
  for (const Start& start : contents.starts) ledger.add(start);
}

std::string andPortions(std::size_t portions) {
  if (portions == 0) return "";
  return portions == 1 ? ", and a portion of another"
                       : ", and portions of " + std::to_string(portions) + " more";
}

// By itself, --chunks means those of a plan that the first release had.
std::string optionsFor(const JournalHeader& header, const Chunks& chunks) {
  const bool isNewer = std::ranges::any_of(
      planKinds(), [&](const PlanKind& kind) { return kind.name == header.plan && !kind.inFirstRelease; });
  return (isNewer ? "--plan " + header.plan + " " : "") + "--chunks " + formatChunks(chunks);
}

void requireUndisputed(const Ledger& ledger) {
  if (ledger.disputed().empty()) return;
  throw std::runtime_error(
      "the records disagree, so audit each journal and delete its wrong lines: --chunks " +
      formatChunks(ledger.disputed()));
}

}  // namespace nqueens
