// The Store that a run's threads share: it keeps the most recently used values that fit a budget.
#pragma once

#include <condition_variable>
#include <list>
#include <mutex>
#include <unordered_map>

#include "core/plan/store.h"

namespace nqueens {

class Cache : public Store {
 public:
  struct Statistics {
    std::size_t builds = 0;
    std::size_t peakBytes = 0;
    double waitSeconds = 0;  // for values that another thread was building
  };

  // A value that is dropped lives on while a solver holds it, and is then that solver's memory.
  explicit Cache(std::size_t budget) : budget_(budget) {}

  void fetch(std::span<Request> requests) override;

  [[nodiscard]] Statistics statistics() const;

 private:
  struct Build {
    std::shared_ptr<const Shared> value;
    bool over = false;  // without a value if it threw
  };
  struct Entry {
    std::shared_ptr<Build> build;
    std::list<std::uint64_t>::iterator age;  // set once it is built
  };

  void build(Request& request, std::unique_lock<std::mutex>& lock);

  const std::size_t budget_;
  mutable std::mutex mutex_;
  std::condition_variable built_;
  std::unordered_map<std::uint64_t, Entry> entries_;
  std::list<std::uint64_t> byAge_;  // the least recently used first
  std::size_t bytes_ = 0;
  Statistics statistics_;
};

}  // namespace nqueens
