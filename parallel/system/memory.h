// The limits on this process's memory.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string_view>
#include <vector>

#include "parallel/system/platform.h"

namespace nqueens {

struct MemoryLimit {
  std::size_t bytes = 0;
  std::string_view source = {};  // the limit's name in a message
  bool isHard = true;            // whether passing it ends the process
  bool countsAddresses = false;  // whether it also counts what is only reserved, such as a thread's stack
  std::size_t used = 0;          // what all processes use of it now, without the cache of files
  int cores = 0;                 // the cores whose processes share it, if this process may use only some
};

// All limits that apply, the tightest first. The machine's own memory is always one. `root` is for tests.
std::vector<MemoryLimit> memoryLimits(const std::filesystem::path& root = systemRoot());

}  // namespace nqueens
