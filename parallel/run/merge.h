// Adds up the journals of one count.
#pragma once

#include <stop_token>
#include <vector>

#include "parallel/run/count.h"
#include "parallel/run/journals.h"

namespace nqueens {

// The shards that would supply the missing chunks, where the journals say whose they are.
std::vector<Scope> shardsToResubmit(const Journals& journals);

// The whole count. Throws std::runtime_error, which names the chunks, if some are missing or disputed. It
// warns of the shards to resubmit first.
Result merge(const Journals& journals, bool unique, const Resources& resources, const Remarks& remarks,
             const std::stop_token& stop, const SearchWatcher& watch = {});

}  // namespace nqueens
