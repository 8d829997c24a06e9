#include "parallel/schedule/team.h"

#include <algorithm>
#include <exception>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>

#include "parallel/system/cores.h"

namespace nqueens {
namespace {

// Of all teams. Calls that run at the same time share the cores, as oneTBB's own arenas do.
std::atomic<int> helpersAtWork = 0;

// More threads than cores may be asked for, but not more than the application has limited oneTBB to.
int mostThreads(int wanted) {
  const int cores = tbb::info::default_concurrency();
  const std::size_t allowed = tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
  return allowed < static_cast<std::size_t>(cores) ? static_cast<int>(allowed) : std::max(wanted, cores);
}

}  // namespace

Team::Team(int threads, bool pin)
    : size_(threads),
      pin_(pin),
      cpus_(pin ? topology().cpus : allowedCpus()),
      mostHelpers_(mostThreads(threads) - 1),
      arena_(threads, threads) {
  // A helper inherits its starter's CPUs. That will do, unless the caller is itself a pinned thread.
  if (!pin && cpus_ == allowedCpus(0)) cpus_.clear();
}

std::vector<int> Team::cpusOf(int thread) const {
  return pin_ ? std::vector{cpus_[thread % cpus_.size()]} : cpus_;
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
  const auto lead = [&] {
    keepingError([&] { arena_.execute([&] { group_.run_and_wait([&] { keepingError(work); }); }); });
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

void Team::grow() {
  const auto help = [this] {
    try {
      arena_.execute([this] { group_.wait(); });
    } catch (const std::bad_alloc&) {  // it could not join the arena, and the others do its share
    }
  };
  const std::lock_guard lock(mutex_);
  if (started_ == size_ || helpersAtWork >= mostHelpers_) return;
  // Counted first, since the helper can be busy before its start returns.
  const int thread = started_++;
  try {
    helpers_.emplace_back(help, kStackBytes, cpusOf(thread));
    ++helpersAtWork;
  } catch (const ThreadRefused&) {
    size_ = --started_;
  }
}

}  // namespace nqueens
