// The two roles in an MPI count. Both solve chunks on all their threads.
#pragma once

#include "parallel/cli/commands/commands.h"
#include "parallel/cli/mpi/link.h"

namespace nqueens::cli {

// Rank 0's Executor: hands out chunks as the others ask, and collects their records.
int coordinate(Link& link, const Execution& execution);

// Any other rank's part in the job that `header` describes. It sends its errors to rank 0.
void work(Link& link, const std::string& header, const std::function<Resources()>& resources);

}  // namespace nqueens::cli
