// The journal that a long count keeps unasked, in the user's state folder.
//
// It holds its records in memory until the count has proved to be long, so a short count writes no file. A
// failure gives one note, and the count then goes on without a journal.
#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>

#include "parallel/journal/journal_file.h"
#include "parallel/run/remarks.h"

namespace nqueens::cli {

class OwnJournal : public Journal {
 public:
  // The same command finds the same files again by its name, its puzzle and `options`, which are all the
  // others that change its work.
  OwnJournal(const std::string& command, const Puzzle& puzzle, const std::string& options, Remarks remarks);

  // `fraction` says how much of the command's work is done. It is called only while a count solves its
  // chunks.
  void watch(std::function<double()> fraction) { fraction_ = std::move(fraction); }

  // Makes this the journal of the command's next count, which has a file of its own. `suffix` tells them
  // apart.
  Journal* open(const Puzzle& puzzle, const std::string& suffix = {});

  [[nodiscard]] std::string name() const override;
  [[nodiscard]] const std::optional<JournalContents>& contents() const override;
  void begin(const JournalHeader& header) override;
  void append(const Record& record) override;
  void append(const Start& start) override;
  void sync() override;
  void tick() override;

  // Whether the work so far is in files.
  [[nodiscard]] bool isWritten() const { return state_ == State::kWriting; }

  // Call it once the answer is out. It deletes the files, so that the next run really counts. Those of an
  // answer that has failed a check are evidence, and only get other names.
  void finish(bool isSound);

 private:
  enum class State { kHolding, kWriting, kGivenUp };

  // The record of a whole chunk, in a tenth of the memory.
  struct HeldChunk {
    ChunkId chunk;
    std::uint32_t maker;  // a place in `makers_`
    double cpuSeconds;
    std::optional<double> time;
    Count sum;
    std::optional<Count> nodes;
  };

  // What is not yet written of one count.
  struct Held {
    std::filesystem::path path;
    std::optional<JournalHeader> header = {};
    std::optional<Start> start = {};
    std::deque<HeldChunk> chunks = {};
    std::map<ChunkId, Record> portions = {};
  };

  void guarded(const std::function<void()>& step);
  void hold(const Record& record);
  void writeHeld();
  void write(const Held& held, JournalFile& file);

  const std::filesystem::path folder_;
  const std::string stem_;
  std::function<double()> fraction_;
  const Remarks remarks_;
  const double start_;
  std::mutex mutex_;
  State state_ = State::kHolding;
  bool hasResumed_ = false;
  bool isSureToBeLong_ = false;
  std::deque<Held> held_;  // The last is the current count's.
  std::vector<Effort> makers_;
  std::optional<JournalFile> file_;  // the current count's
  std::vector<std::filesystem::path> written_;
};

}  // namespace nqueens::cli
