#include "parallel/journal/ledger.h"

#include <algorithm>

namespace nqueens {
namespace {

// Records of few efforts go first, as they rule out few others. The time makes the order the same however the
// journals were merged.
std::size_t witnessesOf(Count sum, std::vector<Record> records) {
  std::ranges::sort(records, {},
                    [](const Record& record) { return std::pair(record.efforts.size(), record.time); });
  std::vector<Effort> heard;
  const auto isHeard = [&](const Effort& effort) {
    return std::ranges::any_of(heard, [&](const Effort& other) { return effort.isLike(other); });
  };
  std::size_t witnesses = 0;
  for (const Record& record : records) {
    if (record.sum != sum || std::ranges::any_of(record.efforts, isHeard)) continue;
    heard.insert(heard.end(), record.efforts.begin(), record.efforts.end());
    ++witnesses;
  }
  return witnesses;
}

}  // namespace

// The same line comes twice where a journal is merged with one that was made from it.
void Ledger::add(Record record) {
  if (record.portion) return addPortion(record);
  const ChunkId chunk = record.chunk;
  (record.isAudit ? auditPortions_ : portions_).erase(chunk);
  const auto isSame = [&](const Record& kept) {
    return kept.chunk == chunk && kept.sum == record.sum && kept.isAudit == record.isAudit &&
           kept.time == record.time && kept.efforts == record.efforts;
  };
  std::vector<Record>& records = records_[chunk];
  if (const auto same = std::ranges::find_if(records, isSame); same != records.end()) {
    const auto hasClaim = [&](const Record& kept) { return isSame(kept) && kept.claim == record.claim; };
    if (record.claim && !hasClaim(*same) && std::ranges::none_of(furtherClaims_, hasClaim))
      furtherClaims_.push_back(std::move(record));
    return;
  }
  if (!record.isAudit) countedCpuSeconds_ += record.cpuSeconds();
  records.push_back(std::move(record));
  judge(chunk);
}

void Ledger::add(const Settlement& settlement) {
  settlements_.insert(settlement);
  if (records_.contains(settlement.chunk)) judge(settlement.chunk);
}

void Ledger::addPortion(const Record& record) {
  if (!record.isAudit && has(record.chunk)) return;
  const auto size = [](const Record& of) { return of.portion.value_or(Portion{}).size(); };
  Record& kept = (record.isAudit ? auditPortions_ : portions_)[record.chunk];
  if (size(record) > size(kept)) kept = record;
}

// A settlement is never taken on trust: it holds only as long as the records bear it out.
void Ledger::judge(ChunkId chunk) {
  const std::vector<Record>& records = records_.at(chunk);
  auto standing = std::ranges::find(records, false, &Record::isAudit);
  if (standing == records.end()) return;
  if (isContested(chunk)) {
    const std::optional<Settlement> now = possibleSettlement(chunk);
    const auto holds = [&](const Settlement& made) {
      return now && made.sum == now->sum && made.overrules >= now->overrules;
    };
    if (!now || std::ranges::none_of(settlementsOf(chunk), holds)) {
      done_.erase(chunk);
      disputed_.insert(chunk);
      return;
    }
    if (standing->sum != now->sum) standing = std::ranges::find(records, now->sum, &Record::sum);
  }
  disputed_.erase(chunk);
  done_.insert_or_assign(chunk, &*standing);
}

std::vector<Settlement> Ledger::settlementsOf(ChunkId chunk) const {
  return {settlements_.lower_bound({chunk}), settlements_.lower_bound({chunk + 1})};
}

bool Ledger::isContested(ChunkId chunk) const {
  const auto found = records_.find(chunk);
  if (found == records_.end()) return false;
  const auto differs = [&](const Record& record) { return record.sum != found->second[0].sum; };
  return std::ranges::any_of(found->second, differs) || !settlementsOf(chunk).empty();
}

std::optional<Settlement> Ledger::possibleSettlement(ChunkId chunk) const {
  const std::vector<Record>& records = records_.at(chunk);
  std::set<std::pair<std::size_t, Count>, std::greater<>> ranking;  // witnesses, and their sum
  for (const Record& record : records) ranking.emplace(witnessesOf(record.sum, records), record.sum);
  const auto [most, sum] = *ranking.begin();
  if (most < 2 || (ranking.size() > 1 && std::next(ranking.begin())->first == most)) return std::nullopt;
  return Settlement{chunk, sum, records.size() - std::ranges::count(records, sum, &Record::sum)};
}

std::vector<Record> Ledger::audits() const {
  std::vector<Record> audits;
  for (const auto& [chunk, records] : records_)
    std::ranges::copy_if(records, std::back_inserter(audits), &Record::isAudit);
  return audits;
}

std::vector<Record> Ledger::comparisons() const {
  std::vector<Record> all = audits();
  std::erase_if(all, [](const Record& audit) { return !audit.claim; });
  all.insert(all.end(), furtherClaims_.begin(), furtherClaims_.end());
  return all;
}

const Record* Ledger::find(ChunkId chunk) const {
  if (const auto done = done_.find(chunk); done != done_.end()) return done->second;
  const auto portion = portions_.find(chunk);
  return portion != portions_.end() ? &portion->second : nullptr;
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
    if (found != done_.end()) tally += {found->second->sum, found->second->nodes.value_or(0)};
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
  double seconds = countedCpuSeconds_;
  for (const auto& [chunk, record] : portions_) seconds += record.cpuSeconds();
  return seconds;
}

}  // namespace nqueens
