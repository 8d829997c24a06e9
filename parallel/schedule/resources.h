// What a run may use, and the task arena that keeps it to that.
#pragma once

#include <cstddef>
#include <functional>

#include "core/plan/kernels.h"
#include "nqueens/nqueens.h"

namespace nqueens {

constexpr int kMostThreads = 4096;

// Options, checked and with the defaults filled in.
struct Resources {
  const Kernels* kernels = nullptr;
  int threads = 1;
  bool pin = false;
  std::size_t memory = 0;
};

// Throws InvalidInput.
Resources resourcesFor(const Options& options);

// Runs `work` in a new arena of `threads` threads, the caller's among them. Inside it, threadIndex() is
// below `threads`.
void runInArena(int threads, const std::function<void()>& work);

int threadIndex();

}  // namespace nqueens
