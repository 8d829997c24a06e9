// The CPUs that this process may use.
#pragma once

#include <filesystem>
#include <vector>

#include "parallel/system/platform.h"

namespace nqueens {

// The CPUs of the process's affinity mask, or else all, in ascending order.
std::vector<int> allowedCpus();

// The least of the affinity mask and the control group's quota. oneTBB 2021.8 ignores the quota.
int usableCores();

struct Topology {
  std::vector<int> cpus;  // those in the affinity mask: one of each physical core first, then their siblings
  int physicalCores = 0;
};

Topology topology();

// Those of `cpus` that each NUMA node has, for the nodes that have any. `root` is for tests.
std::vector<std::vector<int>> cpusByNode(const std::vector<int>& cpus,
                                         const std::filesystem::path& root = systemRoot());

}  // namespace nqueens
