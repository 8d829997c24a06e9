// The threads of one run, in a oneTBB task arena of their own.
//
// oneTBB ends the process when the system refuses it a worker thread. So the arena has no workers. The team
// starts its own helpers, which take the arena's tasks in the same way, and does with as many as it gets.
#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <mutex>
#include <optional>
#include <vector>

#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include "parallel/system/thread.h"

namespace nqueens {

// For each thread the CPUs of its NUMA node, or nothing where the threads are better left unbound.
std::vector<std::vector<int>> cpusOfThreads(int threads, const std::vector<std::vector<int>>& nodes);

class Team {
 public:
  static constexpr std::size_t kStackBytes = 4 << 20;  // oneTBB's size, as users' callbacks run here

  // With `pin`, each thread is bound to a CPU, physical cores first. The caller's thread is never bound:
  // it then only waits.
  Team(int threads, bool pin);

  // Runs `work`, whose tasks all threads share. Call it once.
  void run(const std::function<void()>& work);

  // A task does its work through this. Another helper starts when all threads are in here at once, so a
  // quick run on a large machine starts few.
  template <class Step>
  void occupy(Step step) {
    if (started_ == size_) return step();
    const Occupied occupied{busy_};
    if (++busy_ == started_) grow();
    step();
  }

  // Runs a step that may wait long, as for a slow reader. Meanwhile other teams may start helpers of their
  // own on this one's cores, unless the application has limited oneTBB.
  template <class Step>
  void lendCoresDuring(Step step) {
    const Loan loan(*this);
    step();
  }

  // The number of threads asked for, or as many as the system allowed.
  [[nodiscard]] int size() const { return size_; }

  // The index of the calling thread, which must be in a task. It is from 0, and below the number of threads
  // asked for.
  static int threadIndex() { return tbb::this_task_arena::current_thread_index(); }

 private:
  struct Occupied {
    std::atomic<int>& busy;
    ~Occupied() { --busy; }
  };

  struct Loan {
    explicit Loan(Team& lender) : team(lender) { team.setLending(true); }
    ~Loan() { team.setLending(false); }
    Team& team;
  };

  void setLending(bool isLending);
  void grow();
  [[nodiscard]] const std::vector<int>& cpusOf(int thread) const { return cpus_[thread % cpus_.size()]; }

  std::atomic<int> size_;
  std::atomic<int> started_ = 1;
  std::atomic<int> busy_ = 0;
  bool pin_;
  std::vector<std::vector<int>> cpus_;  // The threads are bound to these, in turn.
  std::optional<int> limit_;            // the limit that the application has set on oneTBB
  int mostHelpers_;
  bool isLending_ = false;
  tbb::task_arena arena_;
  tbb::task_group group_;
  std::mutex mutex_;
  std::list<Thread> helpers_;
};

}  // namespace nqueens
