// Solves some of the chunks that journals or ColorSplit checkpoint files record again, and compares.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "parallel/run/journals.h"
#include "parallel/schedule/scheduler.h"

namespace nqueens {

struct Recount {
  ChunkId chunk = 0;
  Count sum = 0;                   // as solved now
  std::optional<Count> differing;  // a recorded sum that is not the same
};

// Its functions throw InvalidInput.
class Audit {
 public:
  // The files must be of one count. A checkpoint file has no header, so it needs `n`.
  Audit(const std::vector<std::string>& paths, std::optional<int> n, const Remarks& remarks);

  [[nodiscard]] const Job& job() const { return job_; }
  [[nodiscard]] const Ledger& ledger() const { return journals_.ledger; }

  // The chunks of a list such as "7,100..103", which must all be recorded.
  [[nodiscard]] Chunks named(std::string_view list) const;

  // `size` random chunks that have work in them, and all disputed ones.
  [[nodiscard]] Chunks sample(std::size_t size, std::uint64_t seed) const;

  // What it finds is also kept in `journal`, unless that is null. It never takes anything from there.
  void check(const Chunks& chunks, const Resources& resources, Journal* journal,
             const std::function<void(const TaskResult&)>& onTask,
             const std::function<void(const Recount&)>& onRecount) const;

 private:
  // The subject of a message, with its verb.
  [[nodiscard]] std::string filesHave() const;

  Journals journals_;
  Job job_;
};

}  // namespace nqueens
