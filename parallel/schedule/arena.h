// Runs work on oneTBB's threads, in a task arena of its own.
#pragma once

#include <functional>
#include <vector>

#include <oneapi/tbb/task_arena.h>

namespace nqueens {

using CpusOfSlots = std::vector<std::vector<int>>;

// Calls `work` in an arena for so many threads, which share the tasks that it spawns. Cancelling the caller's
// own tasks does not reach those. With `pin`, each thread is bound to a CPU, physical cores first, and the
// caller only waits.
//
// Returns the arena's size. It is less than `threads` where the system or the application allows no more.
int runInArena(int threads, bool pin, const std::function<void()>& work);

// The same, with each slot but the caller's bound to its list of `cpus` where the system allows that.
int runBound(int threads, CpusOfSlots cpus, const std::function<void()>& work);

// The calling thread's place in its arena, from 0 and below the arena's size. Large tables are kept by slot,
// and not in an enumerable_thread_specific: workers come and go, and a table for each could pass the budget.
inline int arenaSlot() { return tbb::this_task_arena::current_thread_index(); }

// For each slot the CPUs of its NUMA node, or nothing where the threads are better left unbound.
CpusOfSlots cpusOfSlots(int threads, const std::vector<std::vector<int>>& nodes);

}  // namespace nqueens
