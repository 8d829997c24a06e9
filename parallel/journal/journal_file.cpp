#include "parallel/journal/journal_file.h"

#include <filesystem>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

#include "core/base/text.h"
#include "nqueens/error.h"

namespace nqueens {
namespace {

constexpr std::size_t kLargestJournal = 64 << 20;  // a whole one has under 1 MB

std::optional<JournalContents> parse(const File& file, std::string_view text) {
  try {
    return parseJournal(text);
  } catch (const InvalidInput& error) {
    throw InvalidInput(file.name() + ": " + error.what());
  }
}

// A new file survives a power cut only once its folder's entry is on the disk too.
void syncFolderOf(const std::string& path) {
  const int folder = open(std::filesystem::absolute(path).parent_path().c_str(), O_RDONLY | O_CLOEXEC);
  if (folder < 0) return;
  fsync(folder);
  close(folder);
}

}  // namespace

std::string readRecordFile(const File& file) {
  std::optional<std::string> text = file.readAll(kLargestJournal);
  if (!text) throw InvalidInput(file.name() + ": it is too large to be an nqueens journal");
  return *text;
}

JournalContents readJournal(const std::string& path) {
  const File file(path, O_RDONLY);
  std::optional<JournalContents> contents = parse(file, readRecordFile(file));
  if (!contents) throw InvalidInput(file.name() + ": it has no journal header yet");
  return *contents;
}

JournalFile::JournalFile(std::string path) : path_(std::move(path)) {
  std::error_code unknown;
  if (!std::filesystem::exists(path_, unknown)) return;
  open();
  const std::string text = readRecordFile(*file_);
  contents_ = parse(*file_, text);
  if (contents_) size_ = contents_->wholeBytes;
  lacksNewline_ = size_ > 0 && text[size_ - 1] != '\n';
}

std::string JournalFile::name() const { return quote(path_); }

void JournalFile::open() {
  file_.emplace(path_, O_RDWR | O_CREAT | O_APPEND);
  if (!file_->isRegular()) throw InvalidInput(name() + " is not a regular file, so it cannot be a journal");
  if (!file_->tryLock()) failInUse();
}

void JournalFile::failInUse() const {
  throw InvalidInput(name() + " is in use by another process; give each its own journal, and merge them");
}

void JournalFile::begin(const JournalHeader& header) {
  if (!file_) {
    open();
    if (file_->size() > 0) failInUse();  // it was not there a moment ago
  }
  header_ = header;
  file_->truncate(size_);  // drops a torn last line
  if (lacksNewline_) write("\n");
  if (!contents_) {
    write(headerLine(header));
    sync();
    syncFolderOf(path_);
  }
  // Syncing each line would stall the merge where chunks take milliseconds.
  syncer_.emplace(std::chrono::seconds(1), [this] {
    try {
      if (unsynced_.exchange(false)) file_->sync();
    } catch (const std::system_error& error) {
      syncError_ = error.code().value();
    }
  });
}

void JournalFile::append(const Record& record) {
  if (syncError_ != 0) sync();
  write(recordLine(header_, record));
}

void JournalFile::sync() {
  file_->sync();
  if (syncError_ != 0) {
    throw std::system_error(syncError_, std::generic_category(), "cannot save " + file_->name());
  }
}

// A write that fails half way, on a full disk, leaves a torn last line. The next run drops it.
void JournalFile::write(const std::string& text) {
  file_->write(text);
  unsynced_ = true;
}

}  // namespace nqueens
