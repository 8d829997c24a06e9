// What a journal holds, apart from how it is written down.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/catalogue/plans.h"

namespace nqueens {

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

// The header for a new journal.
JournalHeader headerOf(const Job& job);

// The job that a journal records, by the name of its plan. Throws InvalidInput if this program lacks that.
Job jobOf(const JournalHeader& header);

// A finished chunk.
struct Record {
  ChunkId chunk = 0;
  Count sum = 0;
  std::optional<Count> nodes = {};
  double cpuSeconds = 0;
  std::string host = {};
  std::string isa = {};
};

struct JournalContents {
  JournalHeader header;
  std::vector<Record> records = {};
  std::vector<std::size_t> damagedLines = {};  // from 1; a torn last line is not among them
  std::size_t wholeBytes = 0;                  // up to a torn last line
};

// Where a count keeps its finished chunks. It is an interface so that the library can count without the
// libraries that the journal's format needs.
class Journal {
 public:
  virtual ~Journal() = default;

  // As messages give it.
  [[nodiscard]] virtual std::string name() const = 0;

  // What it held when it was opened. Nothing for a new journal.
  [[nodiscard]] virtual const std::optional<JournalContents>& contents() const = 0;

  // Readies it for `append`, and gives a new journal its header. Until then it is left untouched.
  virtual void begin(const JournalHeader& header) = 0;

  // The record reaches the system at once, and the disk within a second.
  virtual void append(const Record& record) = 0;

  // Waits until all records are on the disk.
  virtual void sync() = 0;
};

}  // namespace nqueens
