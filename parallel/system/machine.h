// What this process may use of the machine.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace nqueens {

struct CgroupLimits {
  std::optional<double> cores;
  std::optional<std::size_t> bytes;
};

// The tightest limits of the process's control groups (version 1 or 2) and their parents. `root` is for
// tests.
CgroupLimits cgroupLimits(const std::filesystem::path& root = "/");

// The least of the affinity mask and the cgroup's quota. oneTBB 2021.8 ignores the quota.
int usableCores();

// The least of the machine's memory and the cgroup's limit.
std::size_t usableMemory();

struct Topology {
  std::vector<int> cpus;  // those in the affinity mask: one of each physical core first, then their siblings
  int physicalCores = 0;
  int numaNodes = 1;
};

Topology topology();

std::string cpuName();
std::string hostName();

// Seconds on a steady clock, and of CPU time used.
double wallSeconds();
double threadCpuSeconds();
double processCpuSeconds();

}  // namespace nqueens
