#include "parallel/schedule/team.h"

#include <algorithm>
#include <exception>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>

#include "parallel/system/cores.h"

namespace nqueens {
namespace {

// The helpers of all teams are counted together. Calls that run at the same time share the cores, as oneTBB's
// own arenas do.
std::atomic<int> helpersAtWork = 0;
std::atomic<int> helpersLent = 0;  // So many of those are lent.

std::optional<int> applicationsLimit() {
  const std::size_t allowed = tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
  if (allowed >= static_cast<std::size_t>(tbb::info::default_concurrency())) return std::nullopt;
  return static_cast<int>(allowed);
}

}  // namespace

// A thread's tables, and the shared values that it builds, get their memory from the node where it first
// touches them. So it should stay there. A small team is left to the system, which knows where there is room.
// oneTBB can bind only a whole arena to a node, and tasks could then not pass between the nodes.
std::vector<std::vector<int>> cpusOfThreads(int threads, const std::vector<std::vector<int>>& nodes) {
  std::vector<const std::vector<int>*> nodeOfCpu;
  for (const std::vector<int>& node : nodes) nodeOfCpu.insert(nodeOfCpu.end(), node.size(), &node);
  std::vector<std::vector<int>> cpus;
  if (nodes.size() == 1 || 2 * threads < std::ssize(nodeOfCpu)) return cpus;
  cpus.reserve(threads);
  for (int thread = 0; thread < threads; ++thread)
    cpus.push_back(*nodeOfCpu[thread * nodeOfCpu.size() / threads]);
  return cpus;
}

Team::Team(int threads, bool pin)
    : size_(threads),
      pin_(pin),
      limit_(applicationsLimit()),
      mostHelpers_(limit_.value_or(std::max(threads, tbb::info::default_concurrency())) - 1),
      arena_(threads, threads) {
  if (pin) {
    for (const int cpu : topology().cpus) cpus_.push_back({cpu});
    return;
  }
  const std::vector<int> allowed = allowedCpus();
  if (threads > 1) cpus_ = cpusOfThreads(threads, cpusByNode(allowed));
  // A helper inherits its starter's CPUs. That will do, unless the caller is itself a pinned thread.
  if (cpus_.empty())
    cpus_.push_back(affinityOfProcess() == affinityOfThread() ? std::vector<int>() : allowed);
}

void Team::run(const std::function<void()>& work) {
  std::exception_ptr error;
  const auto keepingError = [&](const auto& step) {
    try {
      step();
    } catch (...) {
      error = std::current_exception();
    }
  };
  // An isolated context keeps a cancellation of the caller's tasks from cutting a sum short unseen. In oneTBB
  // 2021.5 a group cannot be given one, but it inherits that of the task which first uses it.
  tbb::task_group_context isolated(tbb::task_group_context::isolated);
  const auto runGroup = [&](int /*only*/) { group_.run_and_wait([&] { keepingError(work); }); };
  const auto lead = [&] {
    keepingError([&] { arena_.execute([&] { tbb::parallel_for(0, 1, runGroup, isolated); }); });
  };
  if (pin_) {
    const Thread leader(lead, kStackBytes, cpusOf(0));
  } else {
    lead();
  }
  helpersAtWork -= static_cast<int>(helpers_.size());
  helpers_.clear();
  if (error) std::rethrow_exception(error);
}

void Team::setLending(bool isLending) {
  const std::lock_guard lock(mutex_);
  isLending_ = isLending;
  helpersLent += (isLending ? 1 : -1) * static_cast<int>(helpers_.size());
}

void Team::grow() {
  const auto help = [this] {
    try {
      arena_.execute([this] { group_.wait(); });
    } catch (const std::bad_alloc&) {  // it could not join the arena, and the others do its share
    }
  };
  const std::lock_guard lock(mutex_);
  if (started_ == size_ || helpersAtWork - (limit_ ? 0 : helpersLent.load()) >= mostHelpers_) return;
  // Counted first, since the helper can be busy before its start returns.
  const int thread = started_++;
  try {
    helpers_.emplace_back(help, kStackBytes, cpusOf(thread));
    ++helpersAtWork;
    if (isLending_) ++helpersLent;
  } catch (const ThreadRefused&) {
    size_ = --started_;
  }
}

}  // namespace nqueens
