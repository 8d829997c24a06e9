// Evidence for a count that is no part of it: a second count, or audits of another program's records.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "parallel/run/journals.h"

namespace nqueens {

struct Citation {
  Journals journal;
  std::optional<Count> total = {};  // It is set if the journal is a whole count by another plan.
};

// Throws InvalidInput unless the journal is of the same problem as `own`, and has one of the two.
Citation readCitation(const std::string& path, const JournalHeader& own, const Remarks& remarks);

// Where it disagrees with the whole count `own`, with itself or with another program, in a sentence each.
std::vector<std::string> faultsOf(const Citation& citation, const Journals& own);

}  // namespace nqueens
