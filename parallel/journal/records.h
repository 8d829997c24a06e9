// What a journal holds, apart from how it is written down.
#pragma once

#include <compare>
#include <optional>
#include <string>
#include <vector>

#include "core/catalogue/plans.h"
#include "parallel/schedule/portion.h"
#include "parallel/schedule/shares.h"

namespace nqueens {

struct JournalHeader {
  Puzzle puzzle = Problem(0);
  std::string method = {};
  std::optional<int> splitDepth = {};
  std::string plan = {};
  ChunkId chunks = 0;
  std::optional<std::uint64_t> cuts = {};  // Plan::cuts; older journals lack it
  std::string build = {};
};

// Whether their chunks mean the same, whichever method solved them.
bool sameWork(const JournalHeader& a, const JournalHeader& b);

// Names a count for messages, such as "n = 20, plan colour-v1".
std::string describe(const JournalHeader& header);

// This program's version, commit and compiler, as journals record them.
std::string ownBuild();

// The header for a new journal.
JournalHeader headerOf(const Job& job);

// The job that a journal records, by the name of its plan. Throws InvalidInput if this program lacks that
// plan, or if the plan's chunks are not the header's.
Job jobOf(const JournalHeader& header);

// What one host did for a chunk, with one instruction set and one build.
struct Effort {
  std::string host = {};
  std::string isa = {};
  std::string build = {};  // empty in a record of version 1
  double cpuSeconds = 0;
  std::string cpu = {};  // the model; older records lack it

  // Whether a fault of the machine or of a kernel could spoil both alike.
  [[nodiscard]] bool isLike(const Effort& other) const { return host == other.host && isa == other.isa; }

  auto operator<=>(const Effort&) const = default;
};

// A sum that an audit has checked.
struct Claim {
  Count sum = 0;
  std::string program = {};  // the program that recorded it, unless that is nqueens

  bool operator==(const Claim&) const = default;
};

// A chunk's sum, or that of a portion of it. A record always tells of all the runs that have worked on the
// chunk. So it takes the place of the chunk's earlier portions, and two records of one chunk are never added.
struct Record {
  ChunkId chunk = 0;
  Count sum = 0;
  std::optional<Count> nodes = {};
  std::optional<Portion> portion = {};     // nothing if the chunk is whole
  bool isAudit = false;                    // the chunk was solved again from its start, as a check
  std::vector<Effort> efforts = {{}};      // The last is that of the run which made the record.
  std::optional<double> time = {};         // by unixSeconds(); a record of version 1 has none
  std::optional<Claim> claim = {};         // the sum that a whole audit checked
  std::optional<std::uint64_t> seed = {};  // the seed of the sample that an audit's chunk was drawn in

  [[nodiscard]] double cpuSeconds() const;

  // Whether it is an audit that has found another sum than the one that it checked.
  [[nodiscard]] bool refutes() const { return claim && claim->sum != sum; }

  // Adds the efforts of the portion from which this record's run went on.
  void inherit(const Record& earlier);
};

// What is left to do after a portion.
Assignment assignmentAfter(const Record& portion);

// The user has ended a chunk's dispute in favour of this sum.
struct Settlement {
  ChunkId chunk = 0;
  Count sum = 0;
  std::size_t overrules = 0;  // the number of records with another sum; a further one opens the dispute again
  double time = 0;            // by unixSeconds()

  auto operator<=>(const Settlement&) const = default;  // NOLINT(modernize-use-nullptr): clang-tidy 14 errs
};

// What a run is asked to count: a shard, a list of chunks, or with neither the whole.
struct Scope {
  std::size_t shards = 0;
  std::size_t shard = 0;    // from 1
  std::string chunks = {};  // as formatChunks gives them

  auto operator<=>(const Scope&) const = default;  // NOLINT(modernize-use-nullptr): likewise
};

// A run has begun.
struct Start {
  Scope scope = {};
  double time = 0;        // by unixSeconds()
  double cpuSeconds = 0;  // the time that the scope's chunks had taken until then
  std::optional<Shortage> shortage = {};

  auto operator<=>(const Start&) const = default;  // NOLINT(modernize-use-nullptr): likewise
};

struct DamagedLine {
  std::size_t number = 0;  // from 1
  std::string text = {};
};

struct JournalContents {
  JournalHeader header;
  std::vector<Record> records = {};
  std::vector<Start> starts = {};
  std::vector<Settlement> settlements = {};
  std::vector<DamagedLine> damagedLines = {};  // A torn last line is not among them.
  std::size_t wholeBytes = 0;                  // the bytes before any torn last line
  std::size_t portionBytes = 0;                // the bytes in the lines of portions
};

// Where a count keeps its work. It is an interface so that the library can count without the libraries that
// the journal's format needs.
class Journal {
 public:
  virtual ~Journal() = default;

  // The journal's name, as messages give it.
  [[nodiscard]] virtual std::string name() const = 0;

  // What it held when it was opened. Nothing for a new journal.
  [[nodiscard]] virtual const std::optional<JournalContents>& contents() const = 0;

  // Readies it for `append`, and gives a new journal its header. Until then it is left untouched.
  virtual void begin(const JournalHeader& header) = 0;

  // The line reaches the system at once, and the disk within a second.
  virtual void append(const Record& record) = 0;
  virtual void append(const Start& start) = 0;

  // Waits until all lines are on the disk.
  virtual void sync() = 0;

  // A running count calls this four times a second, on a thread of its own.
  virtual void tick() {}
};

}  // namespace nqueens
