// Adds records up, so that no piece is counted twice.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "parallel/journal/records.h"
#include "parallel/schedule/chunks.h"

namespace nqueens {

// The work on one plan, from any number of journals. A chunk is done once it has been counted, and one record
// then stands for it. If its records differ, those of audits too, it is disputed instead until it is settled.
class Ledger {
 public:
  Ledger() = default;
  Ledger(Ledger&&) = default;  // It points into itself, so it cannot be copied.
  Ledger& operator=(Ledger&&) = default;

  // A line that comes again counts once. Of an unfinished chunk, or audit, it keeps the largest portion.
  void add(Record record);
  void add(const Settlement& settlement);
  void add(const Start& start) { starts_.insert(start); }
  void add(const DamagedLine& line) { damagedLines_.insert(line.text); }

  [[nodiscard]] const std::map<ChunkId, const Record*>& done() const { return done_; }
  [[nodiscard]] const std::map<ChunkId, Record>& portions() const { return portions_; }
  [[nodiscard]] const std::map<ChunkId, Record>& auditPortions() const { return auditPortions_; }
  [[nodiscard]] Chunks disputed() const { return {disputed_.begin(), disputed_.end()}; }
  [[nodiscard]] const std::set<Settlement>& settlements() const { return settlements_; }
  [[nodiscard]] const std::set<Start>& starts() const { return starts_; }
  [[nodiscard]] const std::set<std::string>& damagedLines() const { return damagedLines_; }

  // All the records of whole chunks, with repeated counts and audits.
  [[nodiscard]] const std::map<ChunkId, std::vector<Record>>& records() const { return records_; }
  [[nodiscard]] std::vector<Record> audits() const;

  // An audit that is held against a further claim is recorded again with that claim. These are such records.
  // They are no further witnesses, and so are not among the records above.
  [[nodiscard]] const std::vector<Record>& furtherClaims() const { return furtherClaims_; }

  // Each audit once for each claim that it was held against.
  [[nodiscard]] std::vector<Record> comparisons() const;

  [[nodiscard]] std::vector<Settlement> settlementsOf(ChunkId chunk) const;

  // Whether the chunk is disputed, or was until it was settled.
  [[nodiscard]] bool isContested(ChunkId chunk) const;

  // How a chunk that has records could be settled now. The sum needs two witnesses, and more than any other
  // sum has. Its witnesses are records with that sum, no two of which have like efforts.
  [[nodiscard]] std::optional<Settlement> possibleSettlement(ChunkId chunk) const;

  // The chunk's record if it is done, or else its portion's, or else null.
  [[nodiscard]] const Record* find(ChunkId chunk) const;

  // Those of the wanted chunks that are neither done nor disputed.
  [[nodiscard]] Chunks missing(const Chunks& wanted) const;

  // The sum of those of `chunks` that are done.
  [[nodiscard]] Tally tally(const Chunks& chunks) const;

  // The CPU time of the records that stand for these chunks.
  [[nodiscard]] double cpuSeconds(const Chunks& chunks) const;

  // The CPU time of all counts of whole chunks, repeated ones too, and of the portions.
  [[nodiscard]] double cpuSeconds() const;

 private:
  void addPortion(const Record& record);
  void judge(ChunkId chunk);
  [[nodiscard]] bool has(ChunkId chunk) const { return done_.contains(chunk) || disputed_.contains(chunk); }

  std::map<ChunkId, std::vector<Record>> records_;
  std::set<Settlement> settlements_;
  std::map<ChunkId, Record> portions_;
  std::map<ChunkId, Record> auditPortions_;
  std::set<Start> starts_;
  std::vector<Record> furtherClaims_;
  std::set<std::string> damagedLines_;
  double countedCpuSeconds_ = 0;
  // These two follow from the records and the settlements.
  std::map<ChunkId, const Record*> done_;
  std::set<ChunkId> disputed_;
};

}  // namespace nqueens
