#include "parallel/resources.h"

#include <optional>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_scheduler_observer.h>
#include <sched.h>
#include <unistd.h>

#include "parallel/machine.h"

namespace nqueens {
namespace {

// Binds each thread to a CPU while it is in the arena. oneTBB's workers serve other arenas afterwards, so
// each gets its old mask back.
class Pinner : public tbb::task_scheduler_observer {
 public:
  Pinner(tbb::task_arena& arena, int threads)
      : task_scheduler_observer(arena), cpus_(topology().cpus), before_(threads) {
    observe(true);
  }

  // Workers can linger in the arena after the work, and would then never report their exit.
  ~Pinner() override {
    observe(false);
    for (Saved& saved : before_) restore(saved);
  }

  void on_scheduler_entry(bool /*isWorker*/) override {
    Saved& saved = before_[threadIndex()];
    if (saved.thread != 0 || sched_getaffinity(0, sizeof saved.mask, &saved.mask) != 0) return;
    saved.thread = gettid();
    cpu_set_t mask;
    CPU_ZERO(&mask);
    CPU_SET(cpus_[threadIndex() % cpus_.size()], &mask);
    sched_setaffinity(0, sizeof mask, &mask);
  }

  void on_scheduler_exit(bool /*isWorker*/) override { restore(before_[threadIndex()]); }

 private:
  struct Saved {
    pid_t thread = 0;
    cpu_set_t mask{};
  };

  static void restore(Saved& saved) {
    if (saved.thread != 0) sched_setaffinity(saved.thread, sizeof saved.mask, &saved.mask);
    saved.thread = 0;
  }

  std::vector<int> cpus_;
  std::vector<Saved> before_;
};

}  // namespace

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

void runInArena(int threads, bool pin, const std::function<void()>& work) {
  // An arena alone gets no more threads than there are cores.
  std::optional<tbb::global_control> oversubscribe;
  if (threads > tbb::info::default_concurrency()) {
    oversubscribe.emplace(tbb::global_control::max_allowed_parallelism, threads);
  }
  tbb::task_arena arena(threads);
  std::optional<Pinner> pinner;
  if (pin) pinner.emplace(arena, threads);
  arena.execute(work);
}

int threadIndex() { return tbb::this_task_arena::current_thread_index(); }

}  // namespace nqueens
