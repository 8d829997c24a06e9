// Binds the threads of a task arena to CPUs, physical cores first, until it is destroyed.
#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include <sched.h>

namespace nqueens {

class Pinner {
 public:
  explicit Pinner(int threads);
  Pinner(const Pinner&) = delete;

  // oneTBB's workers serve other arenas afterwards, so each thread gets its old mask back.
  ~Pinner();

  // Binds the calling thread to the CPU for its index in the arena. It is cheap where that is done already.
  void bind(int index);

 private:
  std::vector<int> cpus_;
  std::vector<std::atomic<std::thread::id>> bound_;  // by index
  std::mutex mutex_;
  std::map<pid_t, cpu_set_t> before_;
};

}  // namespace nqueens
