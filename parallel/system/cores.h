// The CPUs that this process may use.
#pragma once

#include <cstddef>
#include <filesystem>
#include <vector>

#include <sched.h>
#include <unistd.h>

namespace nqueens {

// A set of CPUs in the system's form. A plain cpu_set_t holds only 1,024.
class CpuMask {
 public:
  explicit CpuMask(const std::vector<int>& cpus);

  [[nodiscard]] const cpu_set_t* data() const { return sets_.data(); }
  [[nodiscard]] std::size_t bytes() const { return sets_.size() * sizeof(cpu_set_t); }

 private:
  std::vector<cpu_set_t> sets_;
};

// The CPUs in a thread's affinity mask, in ascending order. The process's mask is its main thread's, and
// thread 0 is the caller. `ask` is for tests.
std::vector<int> allowedCpus(pid_t thread = getpid(),
                             int (*ask)(pid_t, std::size_t, cpu_set_t*) = sched_getaffinity);

// The least of the affinity mask and the control group's quota. oneTBB 2021.8 ignores the quota.
int usableCores();

struct Topology {
  std::vector<int> cpus;  // those in the affinity mask: one of each physical core first, then their siblings
  int physicalCores = 0;
};

Topology topology();

// Those of `cpus` that each NUMA node has, for the nodes that have any. `root` is for tests.
std::vector<std::vector<int>> cpusByNode(const std::vector<int>& cpus,
                                         const std::filesystem::path& root = "/");

}  // namespace nqueens
