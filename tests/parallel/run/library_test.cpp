// The public API, as a user's program sees it.

#include <algorithm>
#include <filesystem>
#include <thread>

#include <gtest/gtest.h>
#include <oneapi/tbb/parallel_for.h>
#include <sched.h>

#include "nqueens/nqueens.h"
#include "parallel/schedule/scheduler.h"
#include "parallel/system/cores.h"
#include "parallel/system/thread.h"
#include "tests/support/fake_plan.h"
#include "tests/support/known.h"
#include "tests/support/meeting.h"

#ifdef __linux__
#include "parallel/system/linux.h"
#endif

namespace nqueens::test {
namespace {

TEST(Library, CountsThePublishedValues) {
  for (int n = 0; n <= 18; ++n) {
    const Result result = countUnique(n);
    EXPECT_EQ(result.count, kSolutions[n]);
    EXPECT_EQ(result.unique, Count{kClasses[n]});
  }
}

TEST(Library, CountsTheSameAtAnyThreadCount) {
  for (const char* method : {"colour", "batch", "bitboard", "fewest", "arrays", "lists", "scan"}) {
    for (const int threads : {1, 2, 3, 17}) {
      const Result result = count(Problem(10), {.method = method, .threads = threads});
      EXPECT_EQ(result.count, 724U);
      EXPECT_EQ(result.threads, threads);
      EXPECT_EQ(result.method, method);
    }
  }
}

TEST(Library, ReturnsAllBoardsOrRefuses) {
  using Boards = std::vector<std::vector<std::string>>;
  EXPECT_EQ(solveNQueens(4), (Boards{{".Q..", "...Q", "Q...", "..Q."}, {"..Q.", "Q...", "...Q", ".Q.."}}));
  EXPECT_EQ(solveNQueens(3), Boards{});
  EXPECT_EQ(solveNQueens(0), Boards(1));
  EXPECT_THROW(solveNQueens(24), InvalidInput);
  EXPECT_THROW(solveNQueens(14, {.memory = 50 << 20}), InvalidInput);
  EXPECT_THROW(solveNQueens(-1), InvalidInput);
}

TEST(Library, ReportsRisingProgressUpToOne) {
  std::vector<double> fractions;
  count(Problem(15),
        {.onProgress = [&](const Progress& progress) { fractions.push_back(progress.fraction); }});
  ASSERT_GE(fractions.size(), 2U);
  EXPECT_TRUE(std::ranges::is_sorted(fractions));
  EXPECT_EQ(fractions.back(), 1);
}

TEST(Library, StopsOnRequest) {
  std::stop_source source;
  const Options options{.onProgress = [&](const Progress&) { source.request_stop(); },
                        .stop = source.get_token()};
  EXPECT_THROW(count(Problem(22), options), Stopped);
  EXPECT_THROW(forEachSolution(
                   Problem(22), [](auto) { return true; }, options),
               Stopped);
}

TEST(Library, GivesACallbacksExceptionBack) {
  struct Mine {};
  EXPECT_THROW(count(Problem(22), {.onProgress = [](const Progress&) { throw Mine(); }}), Mine);
  EXPECT_THROW(forEachSolution(Problem(22), [](auto) -> bool { throw Mine(); }), Mine);
}

TEST(Library, CanBeCalledFromManyThreadsAndFromTasks) {
  const auto check = [](int n) {
    EXPECT_EQ(count(Problem(n), {.method = n % 2 == 0 ? "colour" : "batch"}).count, kSolutions[n]);
  };
  std::vector<std::jthread> threads;
  for (int n = 9; n <= 14; ++n) threads.emplace_back(check, n);
  tbb::parallel_for(4, 15, check);
  forEachSolution(Problem(6), [&](auto) {
    check(12);
    return true;
  });
}

TEST(Library, IsNotCutShortByTheCallersCancelledTasks) {
  tbb::task_group_context context;
  Count total = 0;
  const auto body = [&](int) {
    context.cancel_group_execution();
    total = count(Problem(12)).count;
  };
  tbb::parallel_for(0, 1, body, context);
  EXPECT_EQ(total, kSolutions[12]);
}

TEST(Library, TakesASizeForAProblemAndAVisitorsColumnsForASolution) {
  EXPECT_EQ(count(8).count, 92U);
  std::vector<Columns> all;
  forEachSolution(6, [&](auto columns) { return all.emplace_back(columns), isSolution(columns, {6}); });
  forEachBoardSolution({6}, Which::kAll,
                       [&](auto columns) { return all.emplace_back(columns), isSolution(columns, {6}); });
  ASSERT_EQ(all.size(), 8U);
  EXPECT_TRUE(all[0] == all[4] && all[0] != all[1] && all[0] < all[1]);
  EXPECT_TRUE(find({6}).columns == all[0] && Columns({1, 3, 5}) < all[0]);
}

#if defined(__linux__) && !defined(NQUEENS_POSIX_ONLY)
TEST(Library, PinsItsThreadsOnlyDuringTheCall) {
  const auto allowed = [] {
    cpu_set_t mask;
    sched_getaffinity(0, sizeof mask, &mask);
    return CPU_COUNT(&mask);
  };
  const int before = allowed();
  const auto visit = [&](auto) {
    EXPECT_EQ(allowed(), 1);
    return true;
  };
  forEachSolution(Problem(10), visit, {.threads = 2, .pin = true});
  EXPECT_EQ(allowed(), before);
}

// The first call ends while the second is under way.
TEST(Library, OverlappingPinnedCallsLeaveNoThreadPinned) {
  const std::vector<int> before = allowedCpus();
  Meeting bothInside(2);
  Meeting firstDone(2);
  std::jthread second([&] {
    const auto visit = [&](auto) {
      EXPECT_TRUE(bothInside.attend());
      EXPECT_TRUE(firstDone.attend());
      return false;
    };
    forEachSolution(Problem(10), visit, {.threads = 2, .pin = true});
    EXPECT_EQ(affinityOfThread(), before);
  });
  const auto visit = [&](auto) {
    EXPECT_TRUE(bothInside.attend());
    EXPECT_EQ(allowedCpus(), before);
    return false;
  };
  forEachSolution(Problem(10), visit, {.threads = 2, .pin = true});
  EXPECT_TRUE(firstDone.attend());
  second.join();
  for (const auto& task : std::filesystem::directory_iterator("/proc/self/task")) {
    EXPECT_EQ(affinityOf(std::stoi(task.path().filename())).size(), before.size());
  }
}
#endif

TEST(Library, WorksFromASmallThread) {
  const auto work = [] {
    for (const char* method : {"colour", "batch", "bitboard", "fewest", "arrays", "lists", "scan"}) {
      EXPECT_EQ(countUnique(11, {.method = method, .threads = 1}).count, kSolutions[11]);
    }
    EXPECT_EQ(solveNQueens(9, {.threads = 1}).size(), kSolutions[9]);
  };
  const Thread thread(work, 128 << 10);
}

}  // namespace
}  // namespace nqueens::test
