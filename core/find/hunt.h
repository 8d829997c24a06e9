// The search for one solution, as rounds of independent tasks. The tasks of a round depend only on those of
// the rounds before, and the first task with an answer gives it. So the answer is the same on any number of
// threads.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/find/guided_search.h"
#include "core/find/local_search.h"

namespace nqueens::finding {

class Hunt {
 public:
  // An attempt by local search, or a stretch of the guided one.
  struct Task {
    std::uint64_t attempt = 0;
    std::optional<Stretch> stretch = {};
    Answer answer = {};
  };

  // What a thread keeps from one task to the next.
  using Tools = std::optional<GuidedSearch>;

  // So many branches take about 100 MB. New branches beyond these are searched to their end first, depth
  // first.
  static constexpr std::size_t kMostBranches = 1 << 19;

  // The rest must outlive it.
  Hunt(const Rest& rest, std::optional<std::uint64_t> seed, const Kernels& kernels,
       std::size_t mostBranches = kMostBranches)
      : rest_(rest), seed_(seed), kernels_(kernels), mostBranches_(mostBranches) {}

  // Call it once all tasks of the last round are taken back. No task means that there is no solution.
  std::vector<Task> nextRound(const std::stop_token& stop);

  // May be called on many threads at once.
  void run(Task& task, Tools& tools, const std::stop_token& stop) const;

  // Takes back a task that has no answer. Tasks must come back in the round's order.
  void takeBack(Task& task);

  // About the share of all possibilities that are ruled out.
  [[nodiscard]] double progress() const { return closedShare_; }

  // The most memory that one of the next tasks needs.
  [[nodiscard]] std::size_t bytesOfATask() const;

 private:
  void plantRoot(const std::stop_token& stop);
  [[nodiscard]] Stretch nextStretch(std::size_t size);

  const Rest& rest_;
  std::optional<std::uint64_t> seed_;
  const Kernels& kernels_;
  std::size_t mostBranches_;
  std::uint64_t attempts_ = 0;
  std::uint64_t tasks_ = 0;
  bool isComplete_ = false;  // whether there is a guided search, so that a proof can end the hunt
  std::optional<Root> root_;
  std::multimap<double, Branch, std::greater<>> byPromise_;
  std::vector<Branch> overflow_;
  double smallPosition_ = 140;
  double closedShare_ = 0;
};

}  // namespace nqueens::finding
