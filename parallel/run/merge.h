// Adds up the journals of one count.
#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "parallel/journal/ledger.h"
#include "parallel/run/remarks.h"
#include "parallel/schedule/resources.h"

namespace nqueens {

struct Journals {
  JournalHeader header;  // the first one's
  Ledger ledger;
};

// Throws InvalidInput unless all are journals of one count.
Journals readJournals(const std::vector<std::string>& paths, const Remarks& remarks);

// The whole count. Throws std::runtime_error, which names the chunks, if some are missing or disputed.
Result merge(const Journals& journals, bool unique, const Resources& resources, const Remarks& remarks,
             const std::stop_token& stop);

}  // namespace nqueens
