// What threads share, for ThreadSanitizer to judge.

#include <atomic>
#include <random>
#include <thread>

#include <gtest/gtest.h>

#include "core/catalogue/instruction_sets.h"
#include "core/colour/plans/v1.h"
#include "parallel/journal/journal_file.h"
#include "parallel/run/recorded.h"
#include "parallel/schedule/cache.h"
#include "parallel/schedule/chunks.h"
#include "parallel/schedule/scheduler.h"
#include "parallel/system/ticker.h"
#include "tests/support/fake_plan.h"
#include "tests/support/folder.h"
#include "tests/support/known.h"
#include "tests/support/meeting.h"

// The oneTBB library hands memory of its own from thread to thread, in an order that the sanitizer cannot
// see. NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" const char* __tsan_default_suppressions() { return "called_from_lib:libtbb.so"; }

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

TEST(Cache, KeepsWhatIsInUseBesideItsBudget) {
  Cache cache(100);
  const auto fetch = [&](std::uint64_t key) {
    Store::Request request{key, [=] { return std::make_shared<const Number>(key); }, nullptr};
    cache.fetch({&request, 1});
    return request.value;
  };
  const std::shared_ptr<const Shared> held[] = {fetch(0), fetch(1)};
  for (const std::uint64_t key : {2, 3, 0, 1, 3, 2}) fetch(key);
  EXPECT_EQ(cache.statistics().builds, 5U);
  EXPECT_EQ(fetch(0), held[0]);
}

TEST(Cache, ServesTheColourMethodsSolvers) {
  const auto plan = colour::plan(14);
  Cache cache(200'000);
  std::atomic<ChunkId> next = 0;
  std::atomic<std::uint64_t> total = 0;
  onThreads([&](int) {
    const auto solver = plan->solver(findKernels("auto"), cache);
    for (ChunkId chunk = 0; (chunk = next++) < plan->chunkCount();) {
      for (const Piece& piece : plan->pieces(chunk)) total += solver(piece, {}).solutions;
    }
  });
  EXPECT_EQ(total, kSolutions[14]);
}

TEST(Ticker, TicksUntilItIsDestroyed) {
  std::atomic<int> ticks = 0;
  {
    const Ticker ticker(0.001, [&] { ++ticks; });
    while (ticks < 3) std::this_thread::yield();
  }
  const int atTheEnd = ticks;
  std::this_thread::sleep_for(std::chrono::milliseconds(10));
  EXPECT_EQ(ticks, atTheEnd);
}

// The pipeline's first stage takes pieces while its last adds others up.
TEST(OpenChunk, HandsPiecesOutWhileOthersAreAddedUp) {
  const auto plan = colour::plan(24);
  OpenChunk chunk(*plan, {1000});
  const std::size_t count = plan->pieces(1000).size();
  std::vector<std::span<const Piece>> taken(count);
  std::atomic<std::size_t> ready = 0;
  const std::jthread taker([&] {
    while (!chunk.isTaken()) taken[ready] = chunk.take(0), ++ready, std::this_thread::yield();
  });
  for (std::size_t i = 0; i < count; ++i) {
    while (ready <= i) std::this_thread::yield();
    EXPECT_EQ(chunk.result().portion.value().size(), i);
    chunk.add(taken[i], {.solutions = 1}, 0);
  }
  EXPECT_TRUE(count > 100 && chunk.isWhole() && chunk.result().tally.solutions == count);
}

TEST(Scheduler, CountsOnSeveralThreads) {
  for (const auto& [method, n, pin] : {std::tuple("colour", 15, false), std::tuple("batch", 11, true)}) {
    double last = 0;
    const Options options{.method = method,
                          .threads = kThreads,
                          .pin = pin,
                          .memory = 64 << 20,
                          .onProgress = [&](const Progress& progress) { last = progress.fraction; }};
    EXPECT_EQ(countUnique(n, options).count, kSolutions[n]);
    EXPECT_EQ(last, 1);
  }
}

TEST(Scheduler, EndsOnSeveralThreadsWhenAPieceFails) {
  const FakePlan plan(400, [](const Piece& piece, const std::stop_token&) {
    return piece.id == 804 ? throw std::range_error("piece") : Tally{1};
  });
  EXPECT_THROW(solveChunks(plan, eachOf(allChunks(400)), resourcesFor({.threads = kThreads}), {}, {}),
               std::range_error);
}

using Timers = InFolder;

// The scheduler's timer appends portions and the journal's own syncs the file, while the workers merge
// chunks and have the file replaced. The run lasts until both timers have been due a few times.
TEST_F(Timers, SavePortionsAndSyncAmidTheMerges) {
  const JournalHeader header{.puzzle = Problem(20), .plan = "fake", .chunks = 1 << 20};
  JournalFile journal(file("j"));
  journal.begin(header);
  const FakePlan plan(header.chunks, [](const Piece&, const std::stop_token&) {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    return Tally{.solutions = 1};
  });
  std::atomic<int> portions = 0;
  const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(2200);
  const auto save = [&](const ChunkResult& result) {
    journal.append(Record{.chunk = result.chunk, .sum = result.tally.solutions, .portion = result.portion});
    if (result.portion) return void(++portions);
    // Replacing takes ever longer, and a timer that falls due meanwhile finds no portion. So it must end.
    if (std::chrono::steady_clock::now() < end) journal.replace(withoutOldPortions(bytesOf(file("j"))));
  };
  ChunkId chunks = 0;
  const auto source = [&] {
    const bool isOver = portions >= 2 && std::chrono::steady_clock::now() > end;
    return isOver ? Assignments() : fromScratch({4 * chunks++ + 3});
  };
  solveChunks(plan, source, resourcesFor({.threads = 3}), {.onChunk = save, .onPortion = save}, {});
  Ledger ledger;
  enterJournal("j", parseJournal(bytesOf(file("j"))).value(), ledger, {});
  EXPECT_EQ(ledger.tally(allChunks(header.chunks)).solutions, 3 * chunks);
}

// CI runs this under ThreadSanitizer and expects a report, which shows that its silence above means
// something. The race is between two of the scheduler's tasks.
TEST(Planted, DISABLED_Race) {
  int unguarded = 0;
  Meeting bothRun(2);
  const FakePlan plan(3, [&](const Piece&, const std::stop_token&) {
    EXPECT_TRUE(bothRun.attend());
    ++unguarded;
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    return Tally{};
  });
  solveChunks(plan, eachOf({2}), resourcesFor({.threads = 2}), {}, {});
  EXPECT_GT(unguarded, 0);
}

}  // namespace
}  // namespace nqueens::test
