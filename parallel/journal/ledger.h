// Adds records up, so that no chunk is counted twice.
#pragma once

#include <map>
#include <vector>

#include "parallel/journal/records.h"

namespace nqueens {

// The finished chunks of one plan, from any number of journals.
class Ledger {
 public:
  // A chunk that comes again with the same sum counts once. With another sum it is disputed, and not done.
  void add(const Record& record);

  // The records of the chunks that are done.
  [[nodiscard]] const std::map<ChunkId, Record>& done() const { return done_; }
  [[nodiscard]] const std::vector<ChunkId>& disputed() const { return disputed_; }

  [[nodiscard]] std::vector<ChunkId> missing(const std::vector<ChunkId>& wanted) const;

  // Of those of `chunks` that are done.
  [[nodiscard]] Tally tally(const std::vector<ChunkId>& chunks) const;

  // Of all records, repeated ones too.
  [[nodiscard]] double cpuSeconds() const { return cpuSeconds_; }

 private:
  std::map<ChunkId, Record> done_;
  std::vector<ChunkId> disputed_;  // ascending
  double cpuSeconds_ = 0;
};

}  // namespace nqueens
