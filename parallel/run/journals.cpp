#include "parallel/run/journals.h"

#include <fcntl.h>

#include "core/base/text.h"
#include "nqueens/error.h"
#include "parallel/run/recorded.h"

namespace nqueens {

Journals readJournals(const std::vector<std::string>& paths, const Remarks& remarks,
                      const JournalParser& parse) {
  if (paths.empty()) throw InvalidInput("there is no journal to read; name one or more");
  Journals journals;
  for (const std::string& path : paths) {
    const File file(path, O_RDONLY);
    Journals::Source source{path, readRecordFile(file)};
    const std::optional<JournalContents> contents = parse(file, source.text);
    if (!contents) {
      const std::string fault = file.name() + ": it has no journal header yet";
      if (journals.sources.empty() && &path == &paths.back()) throw InvalidInput(fault);
      remarks.warn(fault + ", and is left out");
      continue;
    }
    if (journals.sources.empty()) {
      journals.header = contents->header;
    } else if (!sameWork(journals.header, contents->header)) {
      throw InvalidInput(quote(journals.sources[0].path) + " (" + describe(journals.header) + ") and " +
                         file.name() + " (" + describe(contents->header) +
                         ") are journals of different counts; name those of one");
    }
    enterJournal(file.name(), *contents, journals.ledger, remarks);
    for (const Start& start : contents->starts) source.scopes.insert(start.scope);
    for (const Record& record : contents->records) {
      if (!record.portion && !record.isAudit) source.chunks.insert(record.chunk);
    }
    journals.sources.push_back(std::move(source));
  }
  return journals;
}

}  // namespace nqueens
