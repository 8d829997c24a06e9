// A journal's text: JSON Lines, each with a checksum. docs/long-runs.md defines the format.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/plan/plan.h"
#include "nqueens/problem.h"

namespace nqueens {

constexpr int kJournalVersion = 1;

struct JournalHeader {
  Problem problem{0};
  std::string method = {};
  std::optional<int> splitDepth = {};
  std::string plan = {};
  ChunkId chunks = 0;
  std::string build = {};
};

// Whether their chunks mean the same, whichever method solved them.
bool sameWork(const JournalHeader& a, const JournalHeader& b);

// Such as "n = 20, plan colour-v1".
std::string describe(const JournalHeader& header);

struct Record {
  ChunkId chunk = 0;
  Count sum = 0;
  std::optional<Count> nodes = {};
  double cpuSeconds = 0;
  std::string host = {};
  std::string isa = {};
};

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

struct JournalContents {
  JournalHeader header;
  std::vector<Record> records = {};
  std::vector<std::size_t> damagedLines = {};  // from 1; a torn last line is not among them
  std::size_t wholeBytes = 0;                  // up to a torn last line
};

// Each ends in a newline.
std::string headerLine(const JournalHeader& header);
std::string recordLine(const JournalHeader& header, const Record& record);

// Nothing if the line is damaged, or belongs to another count.
std::optional<Record> parseRecordLine(const JournalHeader& header, std::string_view line);

// Nothing if the text is empty or a header that was cut short. Throws InvalidInput if it is no journal,
// has a newer format, or has a damaged header.
std::optional<JournalContents> parseJournal(std::string_view text);

// ColorSplit's checkpoint files: lines of `chunk sum milliseconds ok`. Throws InvalidInput.
std::vector<Record> parseCheckpoint(std::string_view text, ChunkId chunks);

}  // namespace nqueens
