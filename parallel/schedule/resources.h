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
  std::string memorySource = {};        // such as "half of the machine's memory"; empty if it was asked for
  std::vector<std::string> notes = {};  // where a limit gave less than was asked for
};

// Throws InvalidInput.
Resources resourcesFor(const Options& options, const std::vector<MemoryLimit>& limits = memoryLimits());

}  // namespace nqueens
