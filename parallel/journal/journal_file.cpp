#include "parallel/journal/journal_file.h"

#include <filesystem>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

#include "core/base/text.h"
#include "nqueens/error.h"
#include "parallel/system/platform.h"

namespace nqueens {
namespace {

constexpr std::size_t kLargestJournal = 256 << 20;  // that of a whole Q(29) has about 10 MB

// Old portions are dropped when they may take up this much more than all other lines. So the work of that
// stays in proportion to what is written, and a thousand journals hold little waste.
constexpr std::size_t kWasteBytes = 16 << 10;

// A new file survives a power cut only once its folder's entry is on the disk too.
void syncFolderOf(const std::filesystem::path& path) {
  const int folder = open(path.parent_path().c_str(), O_RDONLY | O_CLOEXEC);
  if (folder < 0) return;
  syncData(folder);
  close(folder);
}

// The file that `path` leads to, or would lead to if that were there.
std::filesystem::path targetOf(std::filesystem::path path) {
  constexpr int kMostLinks = 40;
  std::error_code unknown;
  for (int links = 0; links < kMostLinks && is_symlink(path, unknown); ++links)
    path = path.parent_path() / read_symlink(path);
  return path;
}

// A draft is hidden, so that no wildcard takes one that a crash has left for a journal.
std::filesystem::path draftOf(const std::filesystem::path& target) {
  return target.parent_path() / ("." + target.filename().string() + ".nqueens-draft");
}

}  // namespace

std::string readRecordFile(const File& file) {
  std::optional<std::string> text = file.readAll(kLargestJournal);
  if (!text) throw InvalidInput(file.name() + ": it is too large to be an nqueens journal");
  return *text;
}

std::optional<JournalContents> parseJournalFile(const File& file, std::string_view text) {
  return file.naming([&] { return parseJournal(text); });
}

JournalFile::JournalFile(const std::string& path) : name_(quote(path)) {
  std::error_code unknown;
  path_ = std::filesystem::absolute(path, unknown);
  if (!std::filesystem::exists(path_, unknown) && !takeUpDraft()) return;
  open();
  const std::string text = readRecordFile(*file_);
  contents_ = parseJournalFile(*file_, text);
  if (contents_) size_ = contents_->wholeBytes, portionBytes_ = contents_->portionBytes;
  lacksNewline_ = size_ > 0 && text[size_ - 1] != '\n';
}

// NFS renames over an open file in two steps, and a crash between them leaves only the draft, which is whole
// by then. Returns whether there was one.
bool JournalFile::takeUpDraft() {
  const std::filesystem::path target = targetOf(path_);
  std::error_code unknown;
  if (!is_regular_file(symlink_status(draftOf(target), unknown))) return false;
  const File draft(draftOf(target), O_RDWR, name_);
  if (!draft.tryLock() || exists(target)) failInUse();
  rename(draftOf(target), target);
  syncFolderOf(target);
  return true;
}

void JournalFile::open() {
  file_ = std::make_unique<File>(path_, O_RDWR | O_CREAT | O_APPEND, name_);
  if (!file_->isRegular()) throw InvalidInput(name() + " is not a regular file, so it cannot be a journal");
  // The lock is also free on a file that its writer has just replaced.
  if (!file_->tryLock() || !file_->isAt(path_)) failInUse();
}

void JournalFile::create() {
  if (file_) return;
  open();
  if (file_->size() > 0) failInUse();  // it was not there a moment ago
}

void JournalFile::failInUse() const {
  throw InvalidInput(name() + " is in use by another process; give each its own journal, and merge them");
}

void JournalFile::begin(const JournalHeader& header) {
  create();
  header_ = header;
  file_->truncate(size_);  // drops a torn last line
  if (lacksNewline_) write("\n");
  if (!contents_) {
    write(headerLine(header));
    sync();
    syncFolderOf(path_);
  }
  // Syncing each line would stall the merge where chunks take milliseconds.
  syncer_.emplace(1, [this] {
    try {
      const std::lock_guard lock(replacing_);
      if (unsynced_.exchange(false)) file_->sync();
    } catch (const std::system_error& error) {
      syncError_ = error.code().value();
    }
  });
}

void JournalFile::append(const Record& record) {
  if (syncError_ != 0) sync();
  const std::string line = recordLine(header_, record);
  write(line);
  if (record.portion) portionBytes_ += line.size();
  if (2 * portionBytes_ > size_ + kWasteBytes) dropOldPortions();
}

void JournalFile::append(const Start& start) { write(startLine(header_, start)); }

void JournalFile::dropOldPortions() {
  portionBytes_ = 0;
  try {
    file_->rewind();
    replace(withoutOldPortions(readRecordFile(*file_)));
  } catch (const std::exception&) {  // If it was moved, or its folder takes no new file, it only grows.
  }
}

// A rename goes by the name alone. It would destroy another file that has taken the journal's name, and leave
// the journal's other names with the old text.
void JournalFile::requireOnlyName() const {
  if (!file_->isAt(path_)) throw InvalidInput(name() + " was moved or deleted while it was open");
  if (file_->links() > 1)
    throw InvalidInput(name() + " has hard links, which would keep the old text; name a new file");
}

void JournalFile::replace(std::string_view text) {
  namespace fs = std::filesystem;
  create();
  requireOnlyName();
  const fs::path path = targetOf(path_);
  const fs::path draft = draftOf(path);
  fs::remove(draft);
  auto file = std::make_unique<File>(draft, O_RDWR | O_CREAT | O_EXCL | O_APPEND, name());
  try {
    if (!file->tryLock()) failInUse();
    file->copyRightsOf(*file_);
    file->write(text);
    file->sync();
    requireOnlyName();  // again, since the sync may have taken long
    fs::rename(draft, path);
  } catch (...) {
    // On NFS a failed rename may already have taken the journal's name away.
    if (file->isAt(draft) && access(path.c_str(), F_OK) == 0) unlink(draft.c_str());
    throw;
  }
  syncFolderOf(path);
  const std::lock_guard lock(replacing_);
  file_ = std::move(file);
  size_ = text.size();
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
  size_ += text.size();
  unsynced_ = true;
}

}  // namespace nqueens
