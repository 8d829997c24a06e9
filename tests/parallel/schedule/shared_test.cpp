// What threads share, under plain threads, so that ThreadSanitizer can judge it.

#include <atomic>
#include <random>
#include <thread>

#include <gtest/gtest.h>

#include "core/catalogue/instruction_sets.h"
#include "core/colour/v1/plan.h"
#include "parallel/schedule/cache.h"
#include "parallel/system/ticker.h"
#include "tests/support/known.h"

namespace nqueens::test {
namespace {

constexpr int kThreads = 6;

struct Number : Shared {
  explicit Number(std::uint64_t number) : value(number) {}
  [[nodiscard]] std::size_t bytes() const override { return 100; }
  std::uint64_t value;
};

template <class Body>
void onThreads(Body body) {
  std::vector<std::jthread> threads(kThreads);
  for (int i = 0; i < kThreads; ++i) threads[i] = std::jthread(body, i);
}

// Fetches random pairs of 20 keys on all threads. Every `failEvery`-th build throws.
Cache::Statistics hammer(std::size_t budget, int failEvery) {
  Cache cache(budget);
  std::atomic<int> builds = 0;
  const auto request = [&](std::uint64_t key) {
    const auto build = [&, key] {
      std::this_thread::yield();
      if (++builds % failEvery == 0) throw std::range_error("build");
      return std::make_shared<const Number>(key);
    };
    return Store::Request{key, build, nullptr};
  };
  onThreads([&](int seed) {
    std::mt19937 random(seed);
    for (int i = 0; i < 500; ++i) {
      Store::Request requests[] = {request(random() % 20), request(random() % 20)};
      try {
        cache.fetch(requests);
      } catch (const std::range_error&) {
        continue;
      }
      for (const Store::Request& done : requests) {
        EXPECT_EQ(static_cast<const Number&>(*done.value).value, done.key);
      }
    }
  });
  return cache.statistics();
}

TEST(Cache, BuildsEachValueOnceWhereAllFit) { EXPECT_EQ(hammer(2000, 1000).builds, 20U); }

TEST(Cache, KeepsToItsBudgetAndSurvivesFailedBuilds) {
  EXPECT_EQ(hammer(550, 7).peakBytes, 500U);
  EXPECT_EQ(hammer(0, 7).peakBytes, 0U);
}

TEST(Cache, ServesTheColourMethodsSolvers) {
  const auto plan = colour::plan(14);
  Cache cache(200'000);
  std::atomic<ChunkId> next = 0;
  std::atomic<std::uint64_t> total = 0;
  onThreads([&](int) {
    const auto solver = plan->solver(findKernels("auto"), cache);
    for (ChunkId chunk = 0; (chunk = next++) < plan->chunkCount();) {
      for (const Piece& piece : plan->pieces(chunk)) total += solver->solve(piece, {}).solutions;
    }
  });
  EXPECT_EQ(total, kSolutions[14]);
}

TEST(Ticker, TicksUntilItIsDestroyed) {
  std::atomic<int> ticks = 0;
  {
    const Ticker ticker(std::chrono::milliseconds(1), [&] { ++ticks; });
    while (ticks < 3) std::this_thread::yield();
  }
  const int atTheEnd = ticks;
  std::this_thread::sleep_for(std::chrono::milliseconds(10));
  EXPECT_EQ(ticks, atTheEnd);
}

// CI runs this under ThreadSanitizer and expects a report, which shows that its silence above means
// something.
TEST(Planted, DISABLED_Race) {
  int unguarded = 0;
  onThreads([&](int) { ++unguarded; });
  EXPECT_GT(unguarded, 0);
}

}  // namespace
}  // namespace nqueens::test
