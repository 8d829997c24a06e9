// Solves some of the parts of a recorded run again, and compares. The records are journals, ColorSplit's
// checkpoint files or pnqueens's, whose row sets then take the place of chunks.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "parallel/run/census.h"
#include "parallel/run/count.h"
#include "parallel/run/journals.h"

namespace nqueens {

struct AuditRequest {
  std::vector<std::string> paths;  // These files are of one count.
  std::optional<int> n = {};       // A checkpoint file needs it, as that has no header.
  // A list such as "7,100..103". Without it a sample is drawn, and all disputed chunks are added.
  std::optional<std::string> chunks = {};
  Draws draws = {};
  Resources resources = {};
  Journal* journal = nullptr;  // It keeps what the audit finds, and what it holds is not solved again.
  Remarks remarks = {};
};

// The seed of the journal's last sample, so that the same command goes on with it.
std::optional<std::uint64_t> lastSeedOf(const Journal& journal);

class Audit {
 public:
  // Reads the files, and settles the chunks. `lines` counts those of pnqueens. Throws InvalidInput before it
  // has changed or created the journal.
  Audit(AuditRequest request, std::atomic<std::size_t>& lines);

  [[nodiscard]] const Job& job() const { return *journals_.job; }
  [[nodiscard]] const std::optional<Census>& census() const { return census_; }

  // The files' records, and the audits made since.
  [[nodiscard]] const Ledger& ledger() const { return journals_.ledger; }

  // The whole count, if the files have all of it and agree.
  [[nodiscard]] std::optional<Count> total() const {
    if (!census_) return journals_.total();
    return census_->isComplete() && census_->conflicting == 0 ? std::optional(census_->sum) : std::nullopt;
  }

  // What the journal lacks of the chunks to check.
  [[nodiscard]] const Assignments& missing() const { return missing_; }

  // `onAudit` gets a record with a claim for each chunk, first those that the journal holds. Before it throws
  // Stopped, it has saved every solved piece.
  void run(const std::function<void(const TaskResult&)>& onTask,
           const std::function<void(const Record&)>& onAudit, const std::stop_token& stop);

 private:
  void readClaims(std::atomic<std::size_t>& lines);
  void compareSources() const;
  [[nodiscard]] Chunks named() const;
  [[nodiscard]] Chunks sample() const;
  void takeUp(ChunkId chunk, const Effort& here);
  [[nodiscard]] Claim claimAgainst(const Record& audit) const;
  void keepNewRefutations(Journal& journal) const;

  // The subject of a message, with its verb.
  [[nodiscard]] std::string filesHave() const;

  AuditRequest request_;
  Journals journals_;
  std::optional<Census> census_;
  Ledger kept_;               // the records of request_.journal
  std::vector<Record> held_;  // its audits of chunks to check
  Assignments missing_;
};

}  // namespace nqueens
