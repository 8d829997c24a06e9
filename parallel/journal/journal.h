// Journal files: reading one, and appending to one so that no crash loses what it holds.
#pragma once

#include <atomic>
#include <optional>
#include <string>

#include "parallel/journal/format.h"
#include "parallel/run/count.h"
#include "parallel/system/file.h"
#include "parallel/system/ticker.h"

namespace nqueens {

// The whole of a journal or a checkpoint file. Throws InvalidInput.
std::string readRecordFile(const File& file);

// Works on a running count's journal too. Throws InvalidInput, with the file's name.
JournalContents readJournal(const std::string& path);

// The header for a new journal.
JournalHeader headerOf(const Job& job);

// The job that a journal records. Throws InvalidInput if this program does not have its plan.
Job jobOf(const JournalHeader& header);

class JournalWriter {
 public:
  // Opens or creates the file, locks it and reads it. Throws InvalidInput, and leaves it untouched, if it is
  // in use or no journal.
  explicit JournalWriter(const std::string& path);

  // What it held then. Nothing for a new journal.
  [[nodiscard]] const std::optional<JournalContents>& contents() const { return contents_; }

  // Writes `header` to a new journal, or drops an old one's torn last line. Call it before `append`.
  void begin(const JournalHeader& header);

  // The line reaches the system at once, and the disk within a second. Throws std::system_error.
  void append(const Record& record);

  // Waits until all lines are on the disk. Throws std::system_error.
  void sync();

 private:
  void write(const std::string& text);

  std::string path_;
  File file_;
  std::optional<JournalContents> contents_;
  JournalHeader header_;
  std::size_t size_ = 0;
  bool lacksNewline_ = false;
  std::atomic<bool> unsynced_ = false;
  std::atomic<int> syncError_ = 0;  // the system reports a failed sync only once
  std::optional<Ticker> syncer_;
};

}  // namespace nqueens
