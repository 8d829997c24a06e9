// Shares a count's memory budget out between its threads and their cache.
#pragma once

#include <compare>
#include <optional>
#include <string>

#include "core/plan/plan.h"
#include "parallel/schedule/resources.h"

namespace nqueens {

// A budget has no room for all threads.
struct Shortage {
  int threads = 0;
  int of = 0;
  std::size_t enough = 0;  // the least budget that has room for all

  auto operator<=>(const Shortage&) const = default;  // NOLINT(modernize-use-nullptr): clang-tidy 14 errs
};

// A value for --memory that is enough for so many bytes, such as 500M.
std::string budgetText(std::size_t bytes);

std::string describe(const Shortage& shortage);

struct MemoryShares {
  int threads = 1;
  std::size_t allowance = 0;  // the memory of each thread
  std::size_t cache = 0;
  std::size_t total = 0;
  std::optional<Shortage> shortage = {};
};

// The smallest budget that would do for one thread.
std::size_t leastMemory(const Plan& plan);

bool hasRoomForAllThreads(const Plan& plan, const Resources& resources);

// A default budget grows where the threads need that. One that is still tight means a smaller cache, then
// smaller tables, and at last fewer threads. Throws InvalidInput if not even one fits.
MemoryShares shareMemory(const Plan& plan, const Resources& resources);

}  // namespace nqueens
