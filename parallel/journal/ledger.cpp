#include "parallel/journal/ledger.h"

#include <algorithm>

namespace nqueens {

void Ledger::add(Record record) {
  if (record.portion) return addPortion(record);
  if (record.isAudit) return addAudit(record);
  const ChunkId chunk = record.chunk;
  wholeCpuSeconds_ += record.cpuSeconds();
  portions_.erase(chunk);
  if (const auto found = done_.find(chunk); found != done_.end() && found->second.sum != record.sum)
    dispute(chunk);
  if (const auto found = disputes_.find(chunk); found != disputes_.end()) {
    found->second.insert(record.sum);
  } else {
    done_.try_emplace(chunk, std::move(record));
    compareWithAudits(chunk);
  }
}

void Ledger::addPortion(const Record& record) {
  if (has(record.chunk)) return;
  const auto size = [](const Record& of) { return of.portion.value_or(Portion{}).size(); };
  Record& kept = portions_[record.chunk];
  if (size(record) > size(kept)) kept = record;
}

// The same line comes twice where a journal is merged with one that was made from it.
void Ledger::addAudit(const Record& record) {
  const auto [first, end] = audits_.equal_range(record.chunk);
  const auto isSame = [&](const auto& entry) {
    const Record& kept = entry.second;
    return kept.sum == record.sum && kept.time == record.time && kept.efforts == record.efforts;
  };
  if (std::none_of(first, end, isSame)) audits_.emplace(record.chunk, record);
  if (done_.contains(record.chunk)) compareWithAudits(record.chunk);
}

void Ledger::compareWithAudits(ChunkId chunk) {
  const auto [first, end] = audits_.equal_range(chunk);
  if (std::any_of(first, end, [&](const auto& audit) { return audit.second.sum != done_.at(chunk).sum; }))
    dispute(chunk);
}

void Ledger::dispute(ChunkId chunk) {
  disputes_[chunk] = {done_.extract(chunk).mapped().sum};
  disputed_.insert(std::ranges::lower_bound(disputed_, chunk), chunk);
}

std::set<Count> Ledger::sums(ChunkId chunk) const {
  return done_.contains(chunk) ? std::set{done_.at(chunk).sum} : disputes_.at(chunk);
}

const Record* Ledger::find(ChunkId chunk) const {
  for (const auto* records : {&done_, &portions_}) {
    if (const auto found = records->find(chunk); found != records->end()) return &found->second;
  }
  return nullptr;
}

Chunks Ledger::missing(const Chunks& wanted) const {
  Chunks chunks;
  std::ranges::copy_if(wanted, std::back_inserter(chunks), [&](ChunkId chunk) { return !has(chunk); });
  return chunks;
}

Tally Ledger::tally(const Chunks& chunks) const {
  Tally tally;
  for (const ChunkId chunk : chunks) {
    const auto found = done_.find(chunk);
    if (found != done_.end()) tally += {found->second.sum, found->second.nodes.value_or(0)};
  }
  return tally;
}

double Ledger::cpuSeconds(const Chunks& chunks) const {
  double seconds = 0;
  for (const ChunkId chunk : chunks) {
    if (const Record* const record = find(chunk)) seconds += record->cpuSeconds();
  }
  return seconds;
}

double Ledger::cpuSeconds() const {
  double seconds = wholeCpuSeconds_;
  for (const auto& [chunk, record] : portions_) seconds += record.cpuSeconds();
  return seconds;
}

}  // namespace nqueens
