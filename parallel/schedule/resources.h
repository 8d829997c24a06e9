// What a run may use: its options, fitted to the limits of the machine.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/plan/kernels.h"
#include "nqueens/nqueens.h"
#include "parallel/system/memory.h"

namespace nqueens {

constexpr int kMostThreads = 4096;

// Options, checked and with the defaults filled in.
struct Resources {
  const Kernels* kernels = nullptr;
  int threads = 1;
  bool pin = false;
  std::size_t memory = 0;
  std::size_t mostMemory = 0;  // what a default budget may grow to, where a count needs that for its threads
  std::string memorySource = {};        // such as "half of the machine's memory"; empty if it was asked for
  std::vector<std::string> notes = {};  // Each says where a limit gave less than was asked for.
};

// So many `processes` share out the default budget. Throws InvalidInput.
Resources resourcesFor(const Options& options, int processes = 1,
                       const std::vector<MemoryLimit>& limits = memoryLimits());

}  // namespace nqueens
