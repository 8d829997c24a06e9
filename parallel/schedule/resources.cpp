#include "parallel/schedule/resources.h"

#include <optional>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/task_arena.h>

#include "parallel/system/machine.h"

namespace nqueens {

Resources resourcesFor(const Options& options) {
  if (options.threads < 0 || options.threads > kMostThreads) {
    throw InvalidInput("the number of threads must be from 1 to " + std::to_string(kMostThreads) +
                       ", or 0 for all cores, not " + std::to_string(options.threads));
  }
  return {.kernels = &findKernels(options.isa),
          .threads = options.threads > 0 ? options.threads : usableCores(),
          .pin = options.pin,
          .memory = options.memory > 0 ? options.memory : usableMemory() / 2};
}

void runInArena(int threads, const std::function<void()>& work) {
  // An arena alone gets no more threads than there are cores.
  std::optional<tbb::global_control> oversubscribe;
  if (threads > tbb::info::default_concurrency()) {
    oversubscribe.emplace(tbb::global_control::max_allowed_parallelism, threads);
  }
  tbb::task_arena arena(threads);
  arena.execute(work);
}

int threadIndex() { return tbb::this_task_arena::current_thread_index(); }

}  // namespace nqueens
