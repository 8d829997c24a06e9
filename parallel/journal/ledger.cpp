#include "parallel/journal/ledger.h"

#include <algorithm>

namespace nqueens {

void Ledger::add(const Record& record) {
  cpuSeconds_ += record.cpuSeconds;
  if (std::ranges::binary_search(disputed_, record.chunk)) return;
  const auto entry = done_.try_emplace(record.chunk, record).first;
  if (entry->second.sum == record.sum) return;
  done_.erase(entry);
  disputed_.insert(std::ranges::lower_bound(disputed_, record.chunk), record.chunk);
}

std::vector<ChunkId> Ledger::missing(const std::vector<ChunkId>& wanted) const {
  std::vector<ChunkId> chunks;
  std::ranges::copy_if(wanted, std::back_inserter(chunks), [&](ChunkId chunk) {
    return !done_.contains(chunk) && !std::ranges::binary_search(disputed_, chunk);
  });
  return chunks;
}

Tally Ledger::tally(const std::vector<ChunkId>& chunks) const {
  Tally tally;
  for (const ChunkId chunk : chunks) {
    const auto found = done_.find(chunk);
    if (found != done_.end()) tally += {found->second.sum, found->second.nodes.value_or(0)};
  }
  return tally;
}

}  // namespace nqueens
