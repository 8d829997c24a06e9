// The limits that a container or a batch system has set through the process's control groups.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>

namespace nqueens {

struct CgroupLimits {
  std::optional<double> cores;
  std::optional<std::size_t> bytes;           // past this the process is killed
  std::optional<std::size_t> throttledBytes;  // past this it is slowed to a crawl
  std::size_t usedBytes = 0;  // by the group with the tightest of those, without its cache of files
};

// The tightest limits of the process's groups (version 1 or 2) and their parents. `root` is for tests.
CgroupLimits cgroupLimits(const std::filesystem::path& root = "/");

}  // namespace nqueens
