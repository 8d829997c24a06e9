#include "parallel/schedule/arena.h"

#include <algorithm>
#include <exception>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/task_scheduler_observer.h>

#include "parallel/schedule/hand_over.h"
#include "parallel/system/cores.h"
#include "parallel/system/thread.h"

namespace nqueens {
namespace {

using Control = tbb::global_control;

// oneTBB ends the process when the system refuses it a worker. So all workers that it may start are tried out
// first, and its limit is lowered if some are refused. An arena's size alone would not do, as the workers of
// one arena linger while the next asks for its own.
class ThreadRoom {
 public:
  // oneTBB keeps its workers while any thread lives that has used it, and the room lasts as long.
  static ThreadRoom& shared() {
    static std::weak_ptr<ThreadRoom> common;
    thread_local std::shared_ptr<ThreadRoom> own;
    const std::lock_guard lock(mutex);
    if (!own && !(own = common.lock())) common = own = std::make_shared<ThreadRoom>();
    return *own;
  }

  void tryOut(std::size_t threads) {
    const std::lock_guard lock(mutex);
    if (limit_ || threads <= tried_) return;
    tried_ += startableThreads(threads - tried_, Control::active_value(Control::thread_stack_size));
    if (tried_ < threads) limit_.emplace(Control::max_allowed_parallelism, tried_);
  }

 private:
  static inline std::mutex mutex;
  std::size_t tried_ = 1;  // The caller is the first.
  std::optional<Control> limit_;
};

// Binds each thread to the CPUs of its slot while it is in the arena. A binding that fails is left out.
class Binder : public tbb::task_scheduler_observer {
 public:
  // The slots take the lists of `cpus` in turn. The first slot is the caller's.
  Binder(tbb::task_arena& arena, CpusOfSlots cpus) : task_scheduler_observer(arena), cpus_(std::move(cpus)) {
    observe(true);
  }

  // Workers linger in an arena after its last task, and would leave it unobserved.
  ~Binder() override {
    {
      const std::lock_guard lock(mutex_);
      cpus_.clear();
      for (const auto& [thread, before] : std::exchange(bound_, {})) setAffinity(thread, before);
    }
    observe(false);
    const HandOver fromWorkers(this);
  }

  void on_scheduler_entry(bool /*isWorker*/) override {
    const HandOver fromCaller(this);

    const std::lock_guard lock(mutex_);
    if (cpus_.empty() || arenaSlot() == 0) return;
    std::vector<int> before = affinityOfThread();
    if (!before.empty() && setAffinity(pthread_self(), cpus_[arenaSlot() % cpus_.size()]) == 0)
      bound_[pthread_self()] = std::move(before);
  }

  void on_scheduler_exit(bool /*isWorker*/) override {
    const HandOver toCaller(this);
    const std::lock_guard lock(mutex_);
    if (const auto entry = bound_.extract(pthread_self())) setAffinity(entry.key(), entry.mapped());
  }

 private:
  std::mutex mutex_;
  CpusOfSlots cpus_;
  std::map<pthread_t, std::vector<int>> bound_;  // the CPUs that each bound thread had before
};

// The caller stays unbound, since the CPUs of a process's main thread are taken for those of the process.
int runPinned(int threads, const std::function<void()>& work) {
  // The workers and their room are to outlive the leading thread, for the caller's next call.
  tbb::task_arena(1).initialize();
  ThreadRoom::shared();
  CpusOfSlots cpus;
  for (const int cpu : topology().cpus) cpus.push_back({cpu});
  std::exception_ptr error;
  const auto lead = [&] {
    try {
      // The leading thread tries each CPU, and stays on the first.
      for (int slot = std::min<int>(threads, cpus.size()); slot-- > 0;) {
        if (const int failure = setAffinity(pthread_self(), cpus[slot]))
          throw std::system_error(failure, std::generic_category(),
                                  "cannot pin a thread to CPU " + std::to_string(cpus[slot][0]));
      }
      threads = runBound(threads, cpus, work);
    } catch (...) {
      error = std::current_exception();
    }
  };
  { const Thread leader(lead, Control::active_value(Control::thread_stack_size)); }
  if (error) std::rethrow_exception(error);
  return threads;
}

}  // namespace

// A thread's tables, and the shared values that it builds, get their memory from the node where it first
// touches them. So it should stay there. A few threads are left to the system, which knows where there is
// room. oneTBB can bind only a whole arena to a node, and tasks could then not pass between the nodes.
CpusOfSlots cpusOfSlots(int threads, const std::vector<std::vector<int>>& nodes) {
  std::vector<const std::vector<int>*> nodeOfCpu;
  for (const std::vector<int>& node : nodes) nodeOfCpu.insert(nodeOfCpu.end(), node.size(), &node);
  CpusOfSlots cpus;
  if (nodes.size() == 1 || 2 * threads < std::ssize(nodeOfCpu)) return cpus;
  cpus.reserve(threads);
  for (int slot = 0; slot < threads; ++slot) cpus.push_back(*nodeOfCpu[slot * nodeOfCpu.size() / threads]);
  return cpus;
}

int runBound(int threads, CpusOfSlots cpus, const std::function<void()>& work) {
  const auto allowed = [] { return Control::active_value(Control::max_allowed_parallelism); };
  if (threads > 1) ThreadRoom::shared().tryOut(std::max<std::size_t>(threads, allowed()));
  // oneTBB takes no more threads than cores unless it is told to. The lowest of all such limits holds.
  std::optional<Control> raised;
  if (threads > tbb::info::default_concurrency()) raised.emplace(Control::max_allowed_parallelism, threads);
  threads = std::min<std::size_t>(threads, allowed());

  tbb::task_arena arena(threads);
  std::optional<Binder> binder;
  if (!cpus.empty()) {
    const HandOver toWorkers(&binder.emplace(arena, std::move(cpus)));
  }
  arena.execute(work);
  return threads;
}

int runInArena(int threads, bool pin, const std::function<void()>& work) {
  if (pin) return runPinned(threads, work);
  if (threads == 1) return runBound(1, {}, work);
  return runBound(threads, cpusOfSlots(threads, cpusByNode(allowedCpus())), work);
}

}  // namespace nqueens
