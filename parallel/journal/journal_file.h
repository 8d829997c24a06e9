// Journal files: reading one, and appending to one so that no crash loses what it holds.
#pragma once

#include <atomic>
#include <optional>
#include <string>

#include "parallel/journal/format.h"
#include "parallel/system/file.h"
#include "parallel/system/ticker.h"

namespace nqueens {

// The whole of a journal or a checkpoint file. Throws InvalidInput.
std::string readRecordFile(const File& file);

// Works on a running count's journal too. Throws InvalidInput, with the file's name.
JournalContents readJournal(const std::string& path);

// Its functions throw std::system_error where the disk fails them.
class JournalFile : public Journal {
 public:
  // Locks and reads the file, if there is one. Throws InvalidInput if it is in use or no journal.
  explicit JournalFile(std::string path);

  [[nodiscard]] std::string name() const override;
  [[nodiscard]] const std::optional<JournalContents>& contents() const override { return contents_; }
  void begin(const JournalHeader& header) override;
  void append(const Record& record) override;
  void sync() override;

 private:
  void open();
  [[noreturn]] void failInUse() const;
  void write(const std::string& text);

  std::string path_;
  std::optional<File> file_;
  std::optional<JournalContents> contents_;
  JournalHeader header_;
  std::size_t size_ = 0;
  bool lacksNewline_ = false;
  std::atomic<bool> unsynced_ = false;
  std::atomic<int> syncError_ = 0;  // the system reports a failed sync only once
  std::optional<Ticker> syncer_;
};

}  // namespace nqueens
