// What the commands that print totals or read journals all check.
#pragma once

#include <optional>
#include <string>

#include "parallel/journal/format.h"

namespace nqueens::cli {

// Holds a whole count against the published value, where there is one. A mismatch is reported, and returns
// false. With `sayIfEqual` a match is reported too.
bool agreesWithPublished(const Problem& problem, Count count, std::optional<Count> unique, bool sayIfEqual);

// Adds a journal's records to the ledger, and reports its damaged lines.
void enterJournal(const std::string& path, const JournalContents& contents, Ledger& ledger);

// Reports the chunks that have two different sums. Returns whether there are none.
bool isUndisputed(const Ledger& ledger);

}  // namespace nqueens::cli
