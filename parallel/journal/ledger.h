// Adds records up, so that no piece is counted twice.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "parallel/journal/records.h"
#include "parallel/schedule/chunks.h"

namespace nqueens {

// The work on one plan, from any number of journals. Each chunk stands in it by one record at most.
class Ledger {
 public:
  // A chunk that comes again with the same sum counts once. With another sum, also an audit's, it is disputed
  // and not done. Of an unfinished chunk it keeps the largest portion.
  void add(Record record);
  void add(const Start& start) { starts_.insert(start); }

  [[nodiscard]] const std::map<ChunkId, Record>& done() const { return done_; }
  [[nodiscard]] const std::map<ChunkId, Record>& portions() const { return portions_; }
  [[nodiscard]] const Chunks& disputed() const { return disputed_; }
  [[nodiscard]] const std::multimap<ChunkId, Record>& audits() const { return audits_; }
  [[nodiscard]] const std::set<Start>& starts() const { return starts_; }

  // The chunk's record if it is done, or else its portion's, or else null.
  [[nodiscard]] const Record* find(ChunkId chunk) const;

  // Of a chunk that is done or disputed. The audits' are not among them.
  [[nodiscard]] std::set<Count> sums(ChunkId chunk) const;

  // Those that are neither done nor disputed.
  [[nodiscard]] Chunks missing(const Chunks& wanted) const;

  // Of those of `chunks` that are done.
  [[nodiscard]] Tally tally(const Chunks& chunks) const;

  // Of the records that stand for these chunks.
  [[nodiscard]] double cpuSeconds(const Chunks& chunks) const;

  // Of the portions and all records of whole chunks, repeated ones too.
  [[nodiscard]] double cpuSeconds() const;

 private:
  void addPortion(const Record& record);
  void addAudit(const Record& record);
  void compareWithAudits(ChunkId chunk);
  void dispute(ChunkId chunk);
  [[nodiscard]] bool has(ChunkId chunk) const { return done_.contains(chunk) || disputes_.contains(chunk); }

  std::map<ChunkId, Record> done_;
  std::map<ChunkId, Record> portions_;
  std::map<ChunkId, std::set<Count>> disputes_;
  std::multimap<ChunkId, Record> audits_;
  Chunks disputed_;
  std::set<Start> starts_;
  double wholeCpuSeconds_ = 0;
};

}  // namespace nqueens
