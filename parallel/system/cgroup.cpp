#include "parallel/system/cgroup.h"

#include <algorithm>
#include <fstream>

#include "core/base/text.h"
#include "parallel/system/file.h"

namespace nqueens {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kNoLimit = std::size_t{1} << 62;  // version 1 writes a larger number for none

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
  const auto read = [&](const char* file, std::optional<std::size_t>& limit) {
    const auto bytes = parseDecimal(firstLine(group / file));
    if (!bytes) return;
    if (*bytes < std::min(limits.bytes.value_or(kNoLimit), limits.throttledBytes.value_or(kNoLimit))) {
      limits.usedBytes = 0;
      for (const char* label : {"anon", "total_rss", "shmem"})
        limits.usedBytes += numberAfter(group / "memory.stat", label);
    }
    tighten(limit, static_cast<std::size_t>(*bytes));
  };
  read("memory.max", limits.bytes);
  read("memory.limit_in_bytes", limits.bytes);
  read("memory.high", limits.throttledBytes);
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

}  // namespace nqueens
