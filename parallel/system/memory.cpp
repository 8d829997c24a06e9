#include "parallel/system/memory.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include <sys/resource.h>
#include <unistd.h>

#include "core/base/text.h"
#include "parallel/system/cgroup.h"
#include "parallel/system/file.h"

namespace nqueens {
namespace {

// The number in an environment variable, or 0 if that is not set.
std::size_t fromEnvironment(const char* name) {
  const char* const text = std::getenv(name);
  return text == nullptr ? 0 : static_cast<std::uint32_t>(parseDecimal(text).value_or(0));
}

// Slurm states it in MiB. It may enforce it without a control group, by polling and killing.
std::size_t slurmBytes() {
  const std::size_t ofNode = fromEnvironment("SLURM_MEM_PER_NODE");
  return (ofNode > 0 ? ofNode : fromEnvironment("SLURM_MEM_PER_CPU") * fromEnvironment("SLURM_CPUS_ON_NODE"))
         << 20;
}

}  // namespace

std::vector<MemoryLimit> memoryLimits(const std::filesystem::path& root) {
  const std::size_t page = sysconf(_SC_PAGESIZE);
  const std::size_t all = sysconf(_SC_PHYS_PAGES) * page;
  const std::size_t available = 1024 * numberAfter(root / "proc/meminfo", "MemAvailable:");
  std::vector<MemoryLimit> limits = {{.bytes = all,
                                      .source = "the machine's memory",
                                      .used = all - std::min(available, all),
                                      .cores = static_cast<int>(sysconf(_SC_NPROCESSORS_ONLN))}};

  const CgroupMemory group = cgroupMemory(root);
  const auto addForGroup = [&](std::size_t bytes, std::string_view source, bool isHard) {
    if (bytes > 0)
      limits.push_back({.bytes = bytes, .source = source, .isHard = isHard, .used = group.usedBytes});
  };
  addForGroup(group.bytes.value_or(0), "the control group's limit", true);
  addForGroup(group.throttledBytes.value_or(0), "the control group's memory.high", false);
  addForGroup(slurmBytes(), "Slurm's --mem", true);

  // These two count what the process has mapped already, which is a field of statm, in pages.
  const std::string statm = firstLine(root / "proc/self/statm");
  const std::vector<std::string_view> mapped = words(statm, " ");
  const auto addLimit = [&](auto resource, std::size_t field, std::string_view source) {
    rlimit limit{};
    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return;
    const std::size_t used = field < mapped.size() ? parseDecimal(mapped[field]).value_or(0) * page : 0;
    limits.push_back({limit.rlim_cur - std::min<std::size_t>(used, limit.rlim_cur), source, true, true});
  };
  addLimit(RLIMIT_AS, 0, "what 'ulimit -v' leaves");
  addLimit(RLIMIT_DATA, 5, "what 'ulimit -d' leaves");

  std::ranges::sort(limits, {}, &MemoryLimit::bytes);
  return limits;
}

}  // namespace nqueens
