#include <random>

#include <gtest/gtest.h>
#include <oneapi/tbb/parallel_for.h>

#include "core/catalogue/methods.h"
#include "nqueens/nqueens.h"
#include "tests/support/known.h"

namespace nqueens::test {
namespace {

class Schedules : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(ForkJoin, Schedules, testing::Values("auto", "simple", "static", "tasks"));

TEST_P(Schedules, CountWithEveryBacktrackingMethodAtEveryDepth) {
  for (const Method& method : methods()) {
    for (int n = 0; n <= 8 && method.search != nullptr; ++n) {
      for (int depth = 0; depth <= n; ++depth) {
        const Options options{
            .method = std::string(method.name), .threads = 3, .splitDepth = depth, .schedule = GetParam()};
        EXPECT_EQ(count(n, options).count, kSolutions[n]) << method.name << ' ' << n << ' ' << depth;
      }
    }
  }
}

TEST_P(Schedules, AgreeWithThePipelineOnRandomBoards) {
  std::mt19937 random(5);
  for (int trial = 0; trial < 100; ++trial) {
    Board board{static_cast<int>(5 + random() % 6)};
    const auto line = [&] { return static_cast<int>(random() % board.size); };
    for (int i = line(); i > 0; --i) {
      const Square square{line(), line()};
      board.blocked.push_back(square);
      if (trial % 2 == 0) board.blocked.push_back({square.row, board.size - 1 - square.column});
    }
    if (trial % 5 == 0) board.queens.push_back({line(), board.size / 2});
    Options options{.method = "bitboard", .splitDepth = line()};
    const Result expected = countBoard(board, Which::kUnique, options);
    options.schedule = GetParam();
    const Result result = countBoard(board, Which::kUnique, options);
    EXPECT_EQ(std::tie(result.count, result.unique, result.nodes, result.plan),
              std::tie(expected.count, expected.unique, expected.nodes, expected.plan))
        << trial;
  }
}

TEST_P(Schedules, ReportProgressAndStop) {
  struct Mine {};
  std::stop_source source;
  Options options{.method = "bitboard", .splitDepth = 5, .stop = source.get_token(), .schedule = GetParam()};
  options.onProgress = [](const Progress&) { throw Mine(); };
  EXPECT_THROW(count(18, options), Mine);
  options.onProgress = [&](const Progress& progress) {
    EXPECT_TRUE(progress.fraction > 0 && progress.fraction < 0.5);
    source.request_stop();
  };
  EXPECT_THROW(count(18, options), Stopped);
}

TEST_P(Schedules, AreNotCutShortByTheCallersCancelledTasks) {
  tbb::task_group_context context;
  Count total = 0;
  const auto body = [&](int) {
    context.cancel_group_execution();
    total = count(12, {.schedule = GetParam()}).count;
  };
  tbb::parallel_for(0, 1, body, context);
  EXPECT_EQ(total, kSolutions[12]);
}

// On the board of size 8, the four first queens of the left half leave 6, 5, 5 and 5 squares in the second
// row.
TEST(ForkJoin, MakesTheTasksThatItsScheduleSays) {
  const auto tasks = [](const char* schedule, std::optional<std::size_t> grain = {}) {
    return count(8, {.threads = 3, .splitDepth = 2, .schedule = schedule, .grain = grain}).tasks;
  };
  EXPECT_EQ(tasks("simple"), 21U);
  EXPECT_EQ(tasks("simple", 6), 4U);
  EXPECT_EQ(tasks("auto", 21), 1U);
  EXPECT_EQ(tasks("static"), 3U);
  EXPECT_EQ(tasks("tasks"), 1U + 4 + 21);
}

}  // namespace
}  // namespace nqueens::test
