#include "parallel/run/recorded.h"

#include <algorithm>
#include <stdexcept>

#include "core/base/text.h"

namespace nqueens {

void enterJournal(const std::string& name, const JournalContents& contents, Ledger& ledger,
                  const Remarks& remarks) {
  const std::vector<DamagedLine>& damaged = contents.damagedLines;
  for (std::size_t i = 0; i < damaged.size() && i < kMostNamed; ++i) {
    remarks.warn(name + ": line " + std::to_string(damaged[i].number) +
                 " is damaged and left out; a resumed count does its work again");
  }
  if (damaged.size() > kMostNamed) {
    remarks.warn(name + ": so are " + std::to_string(damaged.size() - kMostNamed) + " more, up to line " +
                 std::to_string(damaged.back().number));
  }
  for (const Record& record : contents.records) ledger.add(record);
  for (const Start& start : contents.starts) ledger.add(start);
  for (const Settlement& settlement : contents.settlements) ledger.add(settlement);
  for (const DamagedLine& line : damaged) ledger.add(line);
}

std::string andPortions(std::size_t portions) {
  if (portions == 0) return "";
  return portions == 1 ? ", and a portion of another"
                       : ", and portions of " + std::to_string(portions) + " more";
}

std::string optionsFor(const JournalHeader& header, const Chunks& chunks) {
  return "--plan " + header.plan + " --chunks " + formatChunks(chunks);
}

std::string makerOf(const Record& record) {
  std::set<std::string> makers;
  for (const Effort& effort : record.efforts)
    makers.insert(effort.host.empty() ? effort.build : effort.isa + " on " + effort.host);
  return join(makers, " with ");
}

void explainDisputes(const Ledger& ledger, const Remarks& remarks) {
  Chunks chunks = ledger.disputed();
  chunks.resize(std::min(chunks.size(), kMostNamed));
  for (const ChunkId chunk : chunks) {
    std::map<Count, std::vector<std::string>> makers;
    for (const Record& record : ledger.records().at(chunk)) makers[record.sum].push_back(makerOf(record));
    const auto describe = [](const auto& sum) {
      return toString(sum.first) + " (" + join(sum.second, ", ") + ")";
    };
    const std::optional<Settlement> settlement = ledger.possibleSettlement(chunk);
    remarks.warn("chunk " + std::to_string(chunk) + " has " + join(makers, " and ", describe) +
                 (settlement ? "; it can be settled as " + toString(settlement->sum)
                             : "; it needs an audit on another host or instruction set"));
  }
}

std::vector<std::string> refutationsIn(const Ledger& ledger, const std::string& where) {
  std::map<std::string, std::size_t> byProgram;
  for (const Record& audit : ledger.comparisons()) {
    if (audit.refutes() && !audit.claim.value().program.empty()) ++byProgram[audit.claim.value().program];
  }
  std::vector<std::string> faults;
  faults.reserve(byProgram.size());
  for (const auto& [program, audits] : byProgram) {
    faults.push_back(std::to_string(audits) + " of the audits in " + where);
    faults.back() += " found another sum than " + program + " has recorded";
  }
  return faults;
}

void requireUndisputed(const Ledger& ledger) {
  if (ledger.disputed().empty()) return;
  throw std::runtime_error(
      "the records disagree, so there is no total until merge --settle has decided between them. That needs "
      "audits, kept with --journal, of --chunks " +
      formatChunks(ledger.disputed()));
}

}  // namespace nqueens
