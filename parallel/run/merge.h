// Adds up the journals of one count.
#pragma once

#include <vector>

#include "nqueens/nqueens.h"
#include "parallel/run/journals.h"

namespace nqueens {

// The shards that would supply the missing chunks, where the journals say whose they are.
std::vector<Scope> shardsToResubmit(const Journals& journals);

// The whole count. Throws std::runtime_error, which names the chunks, if some are missing or disputed. It
// warns of the shards to resubmit first.
Result merge(const Journals& journals, const Remarks& remarks);

// Ends the disputes of these chunks. Throws, and settles none, if the records of one do not decide it.
void settle(Ledger& ledger, const Chunks& chunks, const Remarks& remarks);

}  // namespace nqueens
