#include "parallel/journal/ledger.h"

#include <algorithm>

namespace nqueens {

void Ledger::add(const Record& record) {
  if (record.portion) return addPortion(record);
  if (record.isAudit) return addAudit(record);
  wholeCpuSeconds_ += record.cpuSeconds();
  portions_.erase(record.chunk);
  sums_[record.chunk].insert(record.sum);
  done_.try_emplace(record.chunk, record);
  settle(record.chunk);
}

void Ledger::addPortion(const Record& record) {
  if (sums_.contains(record.chunk)) return;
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
  if (sums_.contains(record.chunk)) settle(record.chunk);
}

void Ledger::settle(ChunkId chunk) {
  const std::set<Count>& sums = sums_.at(chunk);
  const auto [first, end] = audits_.equal_range(chunk);
  const auto agrees = [&](const auto& entry) { return sums.contains(entry.second.sum); };
  if (sums.size() == 1 && std::all_of(first, end, agrees)) return;
  done_.erase(chunk);
  const auto place = std::ranges::lower_bound(disputed_, chunk);
  if (place == disputed_.end() || *place != chunk) disputed_.insert(place, chunk);
}

const Record* Ledger::find(ChunkId chunk) const {
  for (const auto* records : {&done_, &portions_}) {
    if (const auto found = records->find(chunk); found != records->end()) return &found->second;
  }
  return nullptr;
}

Chunks Ledger::missing(const Chunks& wanted) const {
  Chunks chunks;
  std::ranges::copy_if(wanted, std::back_inserter(chunks),
                       [&](ChunkId chunk) { return !sums_.contains(chunk); });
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
