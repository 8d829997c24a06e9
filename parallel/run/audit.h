// Solves some of the chunks that a journal or a ColorSplit checkpoint file records again, and compares.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "parallel/journal/ledger.h"
#include "parallel/run/remarks.h"
#include "parallel/schedule/chunks.h"
#include "parallel/schedule/scheduler.h"

namespace nqueens {

struct Finding {
  ChunkId chunk = 0;
  Count sum = 0;                   // as solved now
  std::optional<Count> differing;  // a recorded sum that is not the same
};

// Its functions throw InvalidInput.
class Audit {
 public:
  // A checkpoint file has no header, so it needs `n`.
  Audit(const std::string& path, std::optional<int> n, const Remarks& remarks);

  [[nodiscard]] const Job& job() const { return job_; }
  [[nodiscard]] const Ledger& ledger() const { return ledger_; }

  // The chunks of a list such as "7,100..103", which must all be recorded.
  [[nodiscard]] Chunks named(std::string_view list) const;

  // `size` random chunks that have work in them, and all disputed ones.
  [[nodiscard]] Chunks sample(std::size_t size, std::uint64_t seed) const;

  void check(const Chunks& chunks, const Resources& resources,
             const std::function<void(const TaskResult&)>& onTask,
             const std::function<void(const Finding&)>& onFinding) const;

 private:
  Audit(std::string name, const JournalContents& contents, const Remarks& remarks);

  std::string name_;
  Job job_;
  Ledger ledger_;
  std::map<ChunkId, std::set<Count>> sums_;
};

}  // namespace nqueens
