// The limits that a container or a batch system has set through the process's control groups. Each is the
// tightest of those of its groups (version 1 or 2) and their parents. `root` is for tests.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>

#include "parallel/system/platform.h"

namespace nqueens {

std::optional<double> cgroupCores(const std::filesystem::path& root = systemRoot());

struct CgroupMemory {
  std::optional<std::size_t> bytes;           // past this the process is killed
  std::optional<std::size_t> throttledBytes;  // past this it is slowed to a crawl
  std::size_t usedBytes = 0;  // what the group with the tightest limit uses, without its cache of files
};

CgroupMemory cgroupMemory(const std::filesystem::path& root = systemRoot());

}  // namespace nqueens
