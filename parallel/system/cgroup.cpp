#include "parallel/system/cgroup.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <vector>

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

struct Group {
  fs::path folder;
  bool isOfVersion2;  // Version 2 has all controllers in one tree of folders, and version 1 a tree for each.
};

bool isAmong(std::string_view controller, std::string_view list) {
  return std::ranges::count(words(list, ","), controller) > 0;
}

// A tree of version 1 is named after all its controllers, but not always in the order that /proc lists them.
fs::path treeOf(std::string_view controller, const fs::path& trees) {
  std::error_code ignored;
  for (const auto& tree : fs::directory_iterator(trees, ignored)) {
    if (isAmong(controller, tree.path().filename().string())) return tree;
  }
  return trees / controller;
}

std::vector<Group> groupsWith(std::string_view controller, const fs::path& root) {
  std::vector<Group> groups;
  std::ifstream file(root / "proc/self/cgroup");
  for (std::string line; std::getline(file, line);) {  // id:controllers:path
    const std::size_t first = line.find(':');
    const std::size_t second = line.find(':', first + 1);
    if (second == std::string::npos) continue;
    const std::string controllers = line.substr(first + 1, second - first - 1);
    if (!controllers.empty() && !isAmong(controller, controllers)) continue;
    const fs::path trees = root / "sys/fs/cgroup";
    groups.push_back({controllers.empty() ? trees : treeOf(controller, trees), controllers.empty()});
    for (const fs::path& part : fs::path(line.substr(second + 1)).relative_path())
      groups.push_back({groups.back().folder / part, controllers.empty()});
  }
  return groups;
}

}  // namespace

// "max" and "-1" mean no limit, and are no decimal numbers.
std::optional<double> cgroupCores(const fs::path& root) {
  std::optional<double> cores;
  for (const auto& [folder, isOfVersion2] : groupsWith("cpu", root)) {
    const std::string line =
        isOfVersion2 ? firstLine(folder / "cpu.max")
                     : firstLine(folder / "cpu.cfs_quota_us") + " " + firstLine(folder / "cpu.cfs_period_us");
    const auto parts = words(line, " ");
    if (parts.size() != 2) continue;
    const auto quota = parseDecimal(parts[0]);
    const auto period = parseDecimal(parts[1]);
    if (quota && period > 0) tighten(cores, static_cast<double>(*quota) / static_cast<double>(*period));
  }
  return cores;
}

CgroupMemory cgroupMemory(const fs::path& root) {
  CgroupMemory memory;
  std::optional<Group> tightest;
  for (const Group& group : groupsWith("memory", root)) {
    const auto read = [&](const char* file, std::optional<std::size_t>& limit) {
      const auto bytes = parseDecimal(firstLine(group.folder / file));
      if (!bytes) return;
      if (*bytes < std::min(memory.bytes.value_or(kNoLimit), memory.throttledBytes.value_or(kNoLimit)))
        tightest = group;
      tighten(limit, static_cast<std::size_t>(*bytes));
    };
    read(group.isOfVersion2 ? "memory.max" : "memory.limit_in_bytes", memory.bytes);
    if (group.isOfVersion2) read("memory.high", memory.throttledBytes);
  }
  if (!tightest) return memory;
  for (const char* label :
       tightest->isOfVersion2 ? std::array{"anon", "shmem"} : std::array{"total_rss", "total_shmem"})
    memory.usedBytes += numberAfter(tightest->folder / "memory.stat", label);
  return memory;
}

}  // namespace nqueens
