// The parts of linux.cpp that tests reach.
#pragma once

#include <vector>

#include <sched.h>

namespace nqueens {

// The CPUs of a thread's affinity mask, where thread 0 is the caller. `ask` stands for the system.
std::vector<int> affinityOf(pid_t thread, int (*ask)(pid_t, std::size_t, cpu_set_t*) = sched_getaffinity);

}  // namespace nqueens
