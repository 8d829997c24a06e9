// The files that the programs write beside their journals. None of them may ever take a journal's place.
#pragma once

#include <optional>
#include <string>

#include "parallel/system/file.h"

namespace nqueens::cli {

class OutputFile {
 public:
  // Creates nothing yet. Throws InvalidInput if `path` leads to a journal, or to the one that this run is
  // about to write. `option` is what named the file.
  OutputFile(std::string path, std::string option, const std::optional<std::string>& ownJournal);

  // Empties the file, which is checked again, and keeps it locked so that no count takes it for a journal.
  const File& open();

 private:
  void requireNoJournal() const;
  [[noreturn]] void refuse() const;

  std::string path_;
  std::string option_;
  std::optional<File> file_;
};

// Throws InvalidInput if standard output or standard error leads to a journal that will be written, or if its
// name suggests that.
void requireApartFromStreams(const std::string& journal, const std::string& option);

}  // namespace nqueens::cli
