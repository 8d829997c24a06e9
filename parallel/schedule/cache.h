// The Store that a run's threads share: it keeps the most recently used values that fit a budget.
#pragma once

#include <atomic>
#include <condition_variable>
#include <list>
#include <mutex>
#include <unordered_map>

#include "core/plan/store.h"

namespace nqueens {

// A value that a solver is using counts as that solver's memory, and is never dropped: that would free
// nothing, and the next thread would build a second copy. The budget is for the idle values, and those that a
// solver has let go of may pass it until the next fetch.
class Cache : public Store {
 public:
  struct Statistics {
    std::size_t builds = 0;
    std::size_t peakBytes = 0;  // the most bytes of idle values after any fetch
    double waitSeconds = 0;     // the time spent waiting for values that another thread was building
  };

  // No answer may outlive it.
  explicit Cache(std::size_t budget, std::size_t allowance = kAmple)
      : budget_(budget), allowance_(allowance) {}

  [[nodiscard]] std::size_t allowance() const override { return allowance_; }

  void fetch(std::span<Request> requests) override;

  [[nodiscard]] Statistics statistics() const;

 private:
  struct Entry {
    std::shared_ptr<const Shared> value;  // nothing until it is built
    std::ptrdiff_t bytes = 0;
    std::atomic<int> users = 0;  // So many have it, build it or wait for it.
    bool isBuilding = false;
    std::condition_variable built;
    std::list<std::uint64_t>::iterator age;
  };

  // Keeps its entry in use.
  class Use;

  void build(Request& request, Entry& entry, std::unique_lock<std::mutex>& lock);
  void dropOldest(std::unique_lock<std::mutex>& lock);

  const std::size_t budget_;
  const std::size_t allowance_;
  mutable std::mutex mutex_;
  std::unordered_map<std::uint64_t, Entry> entries_;
  std::list<std::uint64_t> byAge_;  // the least recently used first
  std::atomic<std::ptrdiff_t> idleBytes_ = 0;
  Statistics statistics_;
};

}  // namespace nqueens
