#include "parallel/cli/console/output_file.h"

#include <filesystem>
#include <fstream>

#include <fcntl.h>

#include "core/base/text.h"
#include "nqueens/error.h"

namespace nqueens::cli {
namespace {

// Whoever types a dash means standard output, unless an earlier run has left a file of that name.
void requireFileName(const std::string& path, const std::string& option) {
  if (path == "-" && !std::filesystem::exists(path))
    throw InvalidInput(option + " cannot write to standard output; name a file");
}

}  // namespace

OutputFile::OutputFile(std::string path, std::string option, const std::optional<std::string>& ownJournal)
    : path_(std::move(path)), option_(std::move(option)) {
  requireFileName(path_, option_);
  if (ownJournal && isSameFile(path_, *ownJournal)) refuse();
  requireNoJournal();
}

// A journal's lines are known by their checksums, so one whose header is damaged or gone is kept too.
void OutputFile::requireNoJournal() const {
  std::error_code unknown;
  if (!std::filesystem::is_regular_file(path_, unknown)) return;
  std::string start(1 << 14, '\0');
  std::ifstream(path_).read(start.data(), std::ssize(start));
  for (const char* mark : {R"("format":"nqueens-journal")", R"(,"crc":")"}) {
    if (start.find(mark) != std::string::npos) refuse();
  }
}

const File& OutputFile::open() {
  const File& file = file_.emplace(path_, O_WRONLY | O_CREAT);
  if (!file.isRegular()) return file;
  // A count locks its journal before it writes the header.
  if (!file.tryLock()) throw InvalidInput(file.name() + " is in use by another process; name another file");
  requireNoJournal();
  file.truncate(0);
  return file;
}

void OutputFile::refuse() const {
  throw InvalidInput(option_ + " would overwrite the journal " + quote(path_) + "; name another file");
}

void requireApartFromStreams(const std::string& journal, const std::string& option) {
  requireFileName(journal, option);
  if (isSameFile(journal, "/dev/stdout") || isSameFile(journal, "/dev/stderr"))
    throw InvalidInput("the output would go into the journal; send it to another file");
}

}  // namespace nqueens::cli
