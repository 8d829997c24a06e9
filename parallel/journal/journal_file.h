// Journal files: reading one, and appending to one so that no crash loses what it holds.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "parallel/journal/format.h"
#include "parallel/system/file.h"
#include "parallel/system/ticker.h"

namespace nqueens {

// The whole of a journal or a checkpoint file. Throws InvalidInput.
std::string readRecordFile(const File& file);

// This is parseJournal, with the file's name in its errors.
std::optional<JournalContents> parseJournalFile(const File& file, std::string_view text);

// Its functions throw std::system_error where the disk fails them.
class JournalFile : public Journal {
 public:
  // Locks and reads the file, if there is one. Throws InvalidInput if it is in use or no journal.
  explicit JournalFile(const std::string& path);

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] const std::optional<JournalContents>& contents() const override { return contents_; }
  void begin(const JournalHeader& header) override;
  void append(const Record& record) override;
  void append(const Start& start) override;
  void sync() override;

  // Puts `text` in the place of all that it holds. After a crash it holds the one or the other. Throws
  // InvalidInput, and changes nothing, if the file has been moved or has a hard link.
  void replace(std::string_view text);

 private:
  bool takeUpDraft();
  void open();
  void create();
  [[noreturn]] void failInUse() const;
  void requireOnlyName() const;
  void write(const std::string& text);
  void dropOldPortions();

  std::string name_;
  std::string path_;  // It is absolute, since the process may change its folder.
  std::unique_ptr<File> file_;
  std::mutex replacing_;  // It keeps the syncer from a file that is being closed.
  std::optional<JournalContents> contents_;
  JournalHeader header_;
  std::size_t size_ = 0;
  std::size_t portionBytes_ = 0;  // the bytes of portions since old ones were last dropped
  bool lacksNewline_ = false;
  std::atomic<bool> unsynced_ = false;
  std::atomic<int> syncError_ = 0;  // the system reports a failed sync only once
  std::optional<Ticker> syncer_;
};

}  // namespace nqueens
