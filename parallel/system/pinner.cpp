#include "parallel/system/pinner.h"

#include <unistd.h>

#include "parallel/system/machine.h"

namespace nqueens {

Pinner::Pinner(int threads) : cpus_(topology().cpus), bound_(threads) {}

Pinner::~Pinner() {
  for (const auto& [thread, mask] : before_) sched_setaffinity(thread, sizeof mask, &mask);
}

void Pinner::bind(int index) {
  const std::thread::id self = std::this_thread::get_id();
  if (bound_[index] == self) return;

  const std::lock_guard lock(mutex_);
  cpu_set_t mask;
  if (sched_getaffinity(0, sizeof mask, &mask) != 0) return;
  before_.try_emplace(gettid(), mask);
  // A worker that left the arena can come back under another index.
  for (std::atomic<std::thread::id>& other : bound_) {
    if (other == self) other = std::thread::id();
  }
  bound_[index] = self;
  CPU_ZERO(&mask);
  CPU_SET(cpus_[index % cpus_.size()], &mask);
  sched_setaffinity(0, sizeof mask, &mask);
}

}  // namespace nqueens
