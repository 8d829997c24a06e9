// Counts by one of oneTBB's own ways to fork and join tasks, in place of the pipeline.
#pragma once

#include "parallel/run/schedule.h"
#include "parallel/schedule/task_log.h"

namespace nqueens {

// The job is from forkJoinJob. The tasks run in the caller's arena. Throws Stopped.
Tally countByForkJoin(const Job& job, const Schedule& schedule, const Kernels& kernels, TaskLog& log);

}  // namespace nqueens
