// <nqueens/journal.h>, as a user's program sees it.

#include <filesystem>

#include <gtest/gtest.h>
#include <unistd.h>

#include "core/board/burnside.h"
#include "nqueens/journal.h"
#include "parallel/journal/journal_file.h"
#include "tests/support/folder.h"
#include "tests/support/known.h"

namespace nqueens::test {
namespace {

using LongRuns = InFolder;

TEST_F(LongRuns, ACancelledCountKeepsItsChunks) {
  std::stop_source source;
  const Options cancelling{.threads = 1,
                           .onProgress =
                               [&](const Progress& progress) {
                                 if (progress.fraction > 0.01) source.request_stop();
                               },
                           .stop = source.get_token(),
                           .plan = "border-v1"};
  EXPECT_THROW(countWithJournal(Problem(17), {file("j")}, cancelling), Stopped);
  EXPECT_GT(std::filesystem::file_size(file("j")), 2000U);
  EXPECT_THROW(mergeJournals({file("j")}), std::runtime_error);

  const Result result = countWithJournal(Problem(17), {.journal = file("j"), .unique = true});
  EXPECT_EQ(result.count, kSolutions[17]);
  EXPECT_EQ(result.unique, Count{kClasses[17]});
  EXPECT_EQ(result.plan, "border-v1");
  EXPECT_EQ(countWithJournal(Problem(17), {file("j")}).cpuSeconds, 0);
}

TEST_F(LongRuns, ShardsMergeToTheWhole) {
  const Result first = countWithJournal(Problem(16), {file("a"), Shard{1, 2}});
  const Result second = countWithJournal(Problem(16), {file("b"), Shard{2, 2}});
  EXPECT_FALSE(first.complete);
  EXPECT_EQ(first.count + second.count, kSolutions[16]);
  EXPECT_EQ(mergeJournals({file("a"), file("b"), file("a")}).count, kSolutions[16]);
  EXPECT_EQ(mergeJournalsUnique({file("a"), file("b")}).unique, Count{kClasses[16]});
}

TEST_F(LongRuns, SymmetricCountsHaveJournalsOfTheirOwn) {
  for (const std::size_t shard : {1, 2})
    countWithJournal(Problem(18), {.journal = file("j"), .shard = Shard{shard, 2}, .symmetric = Turn::kHalf});
  EXPECT_EQ(mergeJournals({file("j")}).count, kUnderHalfTurn[18]);
  for (const Turn other : {Turn::kNone, Turn::kQuarter})
    EXPECT_THROW(countWithJournal(Problem(18), {.journal = file("j"), .symmetric = other}), InvalidInput);
}

TEST_F(LongRuns, ATotalThatCannotBeRightIsAnError) {
  const JournalHeader header = headerOf(Job(Problem(7), {.plan = "colour-v2"}));
  JournalFile(file("j")).replace(headerLine(header) + recordLine(header, {.chunk = 0, .sum = 42}));
  EXPECT_THROW(mergeJournals({file("j")}), ImpossibleCount);
  EXPECT_THROW(countWithJournal(Problem(7), {file("j")}), ImpossibleCount);
}

TEST_F(LongRuns, WhatIsRefusedMakesNoFile) {
  for (const LongRun& run : {LongRun{file("j"), Shard{0, 2}}, LongRun{file("j"), Shard{3, 2}},
                             LongRun{file("j"), Shard{1, 2}, true}}) {
    EXPECT_THROW(countWithJournal(Problem(8), run), InvalidInput);
  }

  EXPECT_THROW(countWithJournal(Problem(8), {file("j")}, {.memory = 1}), InvalidInput);
  EXPECT_FALSE(std::filesystem::exists(file("j")));
  EXPECT_THROW(mergeJournals({}), InvalidInput);
}

TEST_F(LongRuns, AJournalNeverTakesThePlaceOfAClosedStream) {
  const int saved = dup(STDIN_FILENO);
  close(STDIN_FILENO);
  const auto print = [](const Progress&) { EXPECT_EQ(write(STDIN_FILENO, "text", 4), -1); };
  countWithJournal(Problem(8), {file("j")}, {.onProgress = print});
  dup2(saved, STDIN_FILENO);
  close(saved);
}

}  // namespace
}  // namespace nqueens::test
