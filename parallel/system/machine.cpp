#include "parallel/system/machine.h"

#include <algorithm>
#include <cmath>
#include <ctime>
#include <fstream>
#include <map>

#include <sched.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "core/base/text.h"

namespace nqueens {
namespace {

namespace fs = std::filesystem;

// Empty if the file cannot be read.
std::string firstLine(const fs::path& path) {
  std::string line;
  std::getline(std::ifstream(path), line);
  return line;
}

template <class T>
void tighten(std::optional<T>& limit, T value) {
  limit = std::min(limit.value_or(value), value);
}

// "max" and "-1" mean no limit, and are no decimal numbers.
void readLimits(const fs::path& group, CgroupLimits& limits) {
  const std::string quotas[] = {firstLine(group / "cpu.max"), firstLine(group / "cpu.cfs_quota_us") + " " +
                                                                  firstLine(group / "cpu.cfs_period_us")};
  for (const std::string& line : quotas) {
    const auto parts = words(line, " ");
    if (parts.size() != 2) continue;
    const auto quota = parseDecimal(parts[0]);
    const auto period = parseDecimal(parts[1]);
    if (quota && period > 0) {
      tighten(limits.cores, static_cast<double>(*quota) / static_cast<double>(*period));
    }
  }
  for (const char* file : {"memory.max", "memory.limit_in_bytes"}) {
    if (const auto bytes = parseDecimal(firstLine(group / file))) {
      tighten(limits.bytes, static_cast<std::size_t>(*bytes));
    }
  }
}

std::vector<int> allowedCpus() {
  std::vector<int> cpus;
  cpu_set_t mask;
  const bool known = sched_getaffinity(getpid(), sizeof mask, &mask) == 0;
  const long count = known ? CPU_SETSIZE : sysconf(_SC_NPROCESSORS_ONLN);
  for (int cpu = 0; cpu < count; ++cpu) {
    if (!known || CPU_ISSET(cpu, &mask)) cpus.push_back(cpu);
  }
  return cpus;
}

double seconds(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

}  // namespace

CgroupLimits cgroupLimits(const fs::path& root) {
  CgroupLimits limits;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {  // id:controllers:path
    const std::size_t first = line.find(':');
    const std::size_t second = line.find(':', first + 1);
    if (second == std::string::npos) continue;
    const std::string controllers = line.substr(first + 1, second - first - 1);
    if (!controllers.empty() && controllers != "memory" && !controllers.starts_with("cpu")) continue;
    fs::path group = root / "sys/fs/cgroup" / controllers;
    readLimits(group, limits);
    for (const fs::path& part : fs::path(line.substr(second + 1)).relative_path()) {
      readLimits(group /= part, limits);
    }
  }
  return limits;
}

int usableCores() {
  const auto allowed = static_cast<double>(allowedCpus().size());
  return std::max(1, static_cast<int>(std::min(allowed, std::ceil(cgroupLimits().cores.value_or(allowed)))));
}

std::size_t usableMemory() {
  const std::size_t physical = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  return std::min(physical, cgroupLimits().bytes.value_or(physical));
}

Topology topology() {
  Topology result;
  std::map<std::string, int> seen;  // how many threads of each core
  std::vector<std::pair<int, int>> ranked;
  for (const int cpu : allowedCpus()) {
    const std::string name = "cpu" + std::to_string(cpu);
    const std::string siblings =
        firstLine("/sys/devices/system/cpu/" + name + "/topology/thread_siblings_list");
    ranked.emplace_back(seen[siblings.empty() ? name : siblings]++, cpu);
  }
  std::ranges::sort(ranked);
  for (const auto& [rank, cpu] : ranked) result.cpus.push_back(cpu);
  result.physicalCores = static_cast<int>(seen.size());

  std::error_code ignored;
  int nodes = 0;
  for (const auto& entry : fs::directory_iterator("/sys/devices/system/node", ignored)) {
    if (entry.path().filename().string().starts_with("node")) ++nodes;
  }
  result.numaNodes = std::max(1, nodes);
  return result;
}

std::string cpuName() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with("model name")) return std::string(trim(line.substr(line.find(':') + 1)));
  }
  utsname system{};
  uname(&system);
  return system.machine;
}

std::string hostName() {
  utsname system{};
  uname(&system);
  return system.nodename;
}

double wallSeconds() { return seconds(CLOCK_MONOTONIC); }
double threadCpuSeconds() { return seconds(CLOCK_THREAD_CPUTIME_ID); }
double processCpuSeconds() { return seconds(CLOCK_PROCESS_CPUTIME_ID); }

}  // namespace nqueens
