#include "parallel/system/cores.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <string>

#include <unistd.h>

#include "core/base/text.h"
#include "parallel/system/cgroup.h"
#include "parallel/system/file.h"

namespace nqueens {

std::vector<int> allowedCpus() {
  std::vector<int> cpus = affinityOfProcess();
  if (!cpus.empty()) return cpus;
  cpus.resize(sysconf(_SC_NPROCESSORS_ONLN));
  std::iota(cpus.begin(), cpus.end(), 0);
  return cpus;
}

int usableCores() {
  const auto allowed = static_cast<double>(allowedCpus().size());
  return std::max(1, static_cast<int>(std::min(allowed, std::ceil(cgroupCores().value_or(allowed)))));
}

Topology topology() {
  Topology result;
  std::map<std::string, int> seen;  // how many threads of each core
  std::vector<std::pair<int, int>> ranked;
  for (const int cpu : allowedCpus()) {
    const std::string name = "cpu" + std::to_string(cpu);
    const std::string siblings =
        firstLine(systemRoot() / "sys/devices/system/cpu" / name / "topology/thread_siblings_list");
    ranked.emplace_back(seen[siblings.empty() ? name : siblings]++, cpu);
  }
  std::ranges::sort(ranked);
  for (const auto& [rank, cpu] : ranked) result.cpus.push_back(cpu);
  result.physicalCores = static_cast<int>(seen.size());
  return result;
}

std::vector<std::vector<int>> cpusByNode(const std::vector<int>& cpus, const std::filesystem::path& root) {
  std::vector<std::vector<int>> nodes;
  std::error_code ignored;
  for (const auto& node : std::filesystem::directory_iterator(root / "sys/devices/system/node", ignored)) {
    if (!node.path().filename().string().starts_with("node")) continue;
    const std::string list = firstLine(node.path() / "cpulist");  // such as 0-47,96-143
    std::vector<int> own;
    for (const std::string_view range : words(list, ",")) {
      const std::vector<std::string_view> ends = words(range, "-");
      const auto first = parseDecimal(ends.front());
      const auto last = parseDecimal(ends.back());
      std::ranges::copy_if(cpus, std::back_inserter(own),
                           [&](Count cpu) { return first <= cpu && cpu <= last; });
    }
    if (!own.empty()) nodes.push_back(own);
  }
  std::ranges::sort(nodes);
  return nodes.empty() ? std::vector<std::vector<int>>{cpus} : nodes;
}

}  // namespace nqueens
