#include "parallel/schedule/resources.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/catalogue/instruction_sets.h"
#include "parallel/system/cores.h"

namespace nqueens {
namespace {

// The addresses that a further thread reserves: 4 MiB for its stack in oneTBB, and 64 MiB for a heap of its
// own in glibc.
constexpr std::size_t kAddressesPerThread = (4 + 64) << 20;

// Threads get up to half of a limit on addresses.
void fitThreads(Resources& resources, const MemoryLimit& limit) {
  const std::size_t fitting = 1 + limit.bytes / 2 / kAddressesPerThread;
  if (!limit.countsAddresses || fitting >= static_cast<std::size_t>(resources.threads)) return;
  resources.notes.push_back(std::string(limit.source) + " has room for " + std::to_string(fitting) + " of " +
                            std::to_string(resources.threads) + " threads");
  resources.threads = static_cast<int>(fitting);
}

void fitMemory(Resources& resources, const MemoryLimit& limit) {
  const std::size_t room =
      limit.bytes - (limit.countsAddresses ? (resources.threads - 1) * kAddressesPerThread : 0);
  if (!limit.isHard || resources.memory <= room) return;
  resources.notes.push_back("a memory budget of " + formatBytes(static_cast<double>(resources.memory)) +
                            " is more than " + std::string(limit.source) + ", so it is lowered to " +
                            formatBytes(static_cast<double>(room)));
  resources.memory = room;
  resources.memorySource = limit.source;
}

// Nine tenths of what is free. A run on a part of the cores takes only that part, since others may be
// starting on the rest. Under a limit on addresses the threads have the other half.
std::size_t mostMemory(int threads, int cores, int processes, const std::vector<MemoryLimit>& limits) {
  double most = INFINITY;
  for (const MemoryLimit& limit : limits) {
    const double share = std::min(1.0 / processes, 1.0 * threads / (limit.cores > 0 ? limit.cores : cores));
    const std::size_t free = limit.countsAddresses ? 0 : limit.bytes - std::min(limit.used, limit.bytes);
    most = std::min(most, 0.9 * share * static_cast<double>(free));
  }
  return static_cast<std::size_t>(most);
}

}  // namespace

Resources resourcesFor(const Options& options, int processes, const std::vector<MemoryLimit>& limits) {
  if (options.threads < 0 || options.threads > kMostThreads) {
    throw InvalidInput("the number of threads must be from 1 to " + std::to_string(kMostThreads) +
                       ", or 0 for all cores, not " + std::to_string(options.threads));
  }
  const int cores = usableCores();
  Resources resources{.kernels = &findKernels(options.isa),
                      .threads = options.threads > 0 ? options.threads : cores,
                      .pin = options.pin,
                      .memory = options.memory};
  if (options.memory == 0) {
    resources.memory = limits.front().bytes / 2 / processes;
    resources.mostMemory = mostMemory(resources.threads, cores, processes, limits);
    resources.memorySource = "half of " + std::string(limits.front().source);
  }
  for (const MemoryLimit& limit : limits) fitThreads(resources, limit);
  for (const MemoryLimit& limit : limits) fitMemory(resources, limit);
  return resources;
}

}  // namespace nqueens
