// Counts whose every run is stopped inside a chunk.

#include <random>

#include <gtest/gtest.h>

#include "parallel/run/count.h"
#include "parallel/run/journals.h"
#include "tests/support/folder.h"
#include "tests/support/known.h"
#include "tests/support/sweep.h"

namespace nqueens::test {
namespace {

class Portions : public InFolder {
 protected:
  // Stops the count after so many tasks. Nothing if it had not ended by then.
  static std::optional<Result> runFor(int tasks, CountRequest request, const std::string& path, int threads) {
    std::stop_source stop;
    JournalFile journal(path);
    request.resources = resourcesFor({.threads = threads});
    request.journal = &journal;
    request.stop = stop.get_token();
    const auto onTask = [&](const TaskResult&) {
      if (--tasks == 0) stop.request_stop();
    };
    try {
      return CountRun(request).finish({onTask});
    } catch (const Stopped&) {
      return std::nullopt;
    }
  }

  std::mt19937 random{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp)
};

TEST_F(Portions, AChunkThatOutlastsEveryRunFinishesInEachPlan) {
  struct Case {
    int n;
    std::string plan;
    std::string chunk;
  };
  for (const auto& [n, plan, chunk] : {Case{19, "colour-v1", "1000"},
                                       {16, "colour-v2", "1"},
                                       {18, "border-v1", "100"},
                                       {14, "rows-v1-depth6", "100"},
                                       {15, "fewest-v1", "100"}}) {
    SCOPED_TRACE(plan);
    const CountRequest request{.puzzle = Problem(n), .choices = {.plan = plan}, .chunks = chunk};
    const Result expected = runFor(-1, request, file(plan + "-whole"), 1).value();
    EXPECT_GT(expected.count, 0U);
    std::optional<Result> result = runFor(1, request, file(plan), 1);
    EXPECT_EQ(readJournals({file(plan)}, {}).ledger.portions().size(), 1U);
    for (int run = 0; !result && run < 1000; ++run) result = runFor(1, request, file(plan), 1 + run % 4);
    EXPECT_EQ(result.value().count, expected.count);
    EXPECT_EQ(result.value().nodes, expected.nodes);
  }
}

// Journals are copied, run on apart, and joined again, so that their portions overlap in every way.
TEST_F(Portions, NoPieceIsCountedTwiceWhicheverJournalsOverlap) {
  const CountRequest request{.puzzle = Problem(16), .choices = {.plan = "colour-v2"}};
  const std::vector<std::string> paths = {file("a"), file("b"), file("c")};
  const auto anyPath = [&] { return paths[random() % paths.size()]; };
  for (int trial = 0; trial < sampled(5); ++trial) {
    for (const std::string& path : paths) {
      std::filesystem::remove(path);
      runFor(1, request, path, 3);
    }
    std::optional<Result> result;
    while (!result) {
      const std::string path = anyPath();
      const std::string other = anyPath();
      if (random() % 4 == 0) {
        const Journals both = readJournals({other, path}, {});
        JournalFile(path).replace(journalText(both.header, both.ledger));
      } else if (random() % 8 == 0) {
        const std::string lines = bytesOf(other);
        std::ofstream(path, std::ios::app) << lines.substr(lines.find('\n') + 1);
      }
      result = runFor(static_cast<int>(1 + random() % 12), request, path, static_cast<int>(1 + random() % 4));
    }
    EXPECT_EQ(result->count, kSolutions[16]);
    EXPECT_EQ(mergeJournals(paths).count, kSolutions[16]);
  }
}

TEST_F(Portions, OneOfAnotherNumberOfPiecesIsRefused) {
  const CountRequest request{.puzzle = Problem(12), .choices = {.plan = "colour-v2"}};
  const JournalHeader header = headerOf(Job(request.puzzle, request.choices));
  const std::string path =
      fileWith("j", headerLine(header) + recordLine(header, {.portion = Portion{{{0, 1}}, 9999}}));
  EXPECT_THROW(runFor(-1, request, path, 1), std::runtime_error);
}

}  // namespace
}  // namespace nqueens::test
