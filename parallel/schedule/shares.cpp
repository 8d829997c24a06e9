#include "parallel/schedule/shares.h"

#include <algorithm>

#include "core/base/text.h"

namespace nqueens {
namespace {

// The program, its libraries and its stacks, which a user's budget has to cover too.
constexpr std::size_t kBaseBytes = 16 << 20;

// Threads get up to three quarters of the rest. Past that, one more would cost the cache more than it brings.
std::size_t forThreads(std::size_t budget) { return (budget - kBaseBytes) / 4 * 3; }
std::size_t budgetFor(std::size_t threads, std::size_t each) {
  return kBaseBytes + (threads * each + 2) / 3 * 4;
}

}  // namespace

std::string budgetText(std::size_t bytes) {
  const std::size_t mebibytes = (bytes >> 20) + 1;
  return mebibytes < 10'000 ? std::to_string(mebibytes) + "M" : std::to_string(mebibytes / 1024 + 1) + "G";
}

std::string describe(const Shortage& shortage) {
  return "memory for only " + std::to_string(shortage.threads) + " of " + std::to_string(shortage.of) +
         " threads; all of them need --memory " + budgetText(shortage.enough);
}

std::size_t leastMemory(const Plan& plan) { return kBaseBytes + plan.memory(0).perSolver; }

bool hasRoomForAllThreads(const Plan& plan, const Resources& resources) {
  const std::size_t each = plan.memory(0).perSolver;
  return each == 0 || budgetFor(resources.threads, each) <= std::max(resources.memory, resources.mostMemory);
}

MemoryShares shareMemory(const Plan& plan, const Resources& resources) {
  const std::size_t ample = budgetFor(resources.threads, plan.memory(Store::kAmple).perSolver);
  const std::size_t budget = std::max(resources.memory, std::min(ample, resources.mostMemory));
  const std::size_t leastForEach = plan.memory(0).perSolver;
  if (budget < kBaseBytes + leastForEach) {
    const std::string& source = resources.memorySource;
    throw InvalidInput("a memory budget of " + formatBytes(static_cast<double>(resources.memory)) +
                       (source.empty() ? "" : " (" + source + ")") +
                       " is too small: this count needs at least " +
                       formatBytes(static_cast<double>(leastMemory(plan))) +
                       (source.empty() ? "" : "; raise that limit, or ask for that budget"));
  }
  const std::size_t threads = std::clamp<std::size_t>(
      forThreads(budget) / std::max<std::size_t>(leastForEach, 1), 1, resources.threads);
  MemoryShares shares{.threads = static_cast<int>(threads)};
  if (shares.threads < resources.threads)
    shares.shortage = {shares.threads, resources.threads, budgetFor(resources.threads, leastForEach)};
  shares.allowance = std::max(leastForEach, forThreads(budget) / threads);

  // More threads have more pieces under way, so a value waits longer for its next use.
  const MemoryNeed need = plan.memory(shares.allowance);
  shares.total = kBaseBytes + threads * need.perSolver;
  shares.cache = std::min(need.worthSharing + (threads - 1) * need.perSolver / 2, budget - shares.total);
  shares.total += shares.cache;
  return shares;
}

}  // namespace nqueens
