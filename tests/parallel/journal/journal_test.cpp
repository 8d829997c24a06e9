#include <fstream>

#include <fcntl.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include "parallel/journal/journal_file.h"
#include "parallel/run/count.h"

namespace nqueens::test {
namespace {

// For n = 7 at split depth 1.
const std::string kFixture = NQUEENS_TESTS_DIR "/released/rows-n7.journal";

std::string bytesOf(const std::string& path) { return readRecordFile(File(path, O_RDONLY)); }

// What `count` does with a journal that holds `bytes`. Nothing if the file is refused.
std::optional<Count> resumeFrom(const std::string& bytes) {
  const std::string path = testing::TempDir() + "nqueens-journal-test-" + std::to_string(getpid());
  std::ofstream(path, std::ios::binary) << bytes;
  const Job job(Problem(7), {.method = "bitboard", .splitDepth = 1});
  const Chunks all = allChunks(job.plan->chunkCount());
  std::optional<Count> total;
  try {
    JournalFile journal(path);
    CountRun({.problem = job.problem,
              .wishes = {.splitDepth = 1},
              .resources = resourcesFor({.threads = 1}),
              .journal = &journal})
        .finish({});

    Ledger reread;
    for (const Record& record : readJournal(path).records) reread.add(record);
    EXPECT_EQ(reread.done().size(), all.size());
    total = reread.tally(all).solutions;
  } catch (const InvalidInput&) {
    EXPECT_EQ(bytesOf(path), bytes);
  }
  unlink(path.c_str());
  return total;
}

TEST(Journal, CutAtAnyByteResumesToTheRightTotal) {
  const std::string whole = bytesOf(kFixture);
  for (std::size_t size = 0; size <= whole.size(); ++size) {
    EXPECT_EQ(resumeFrom(whole.substr(0, size)), Count{40}) << size;
  }
}

TEST(Journal, WithAnyByteChangedNeverGivesAWrongTotal) {
  const std::string whole = bytesOf(kFixture);
  for (std::size_t at = 0; at < whole.size(); ++at) {
    for (const int changed : {whole[at] ^ 1, whole[at] == '\n' ? int{' '} : int{'\n'}}) {
      std::string bytes = whole;
      bytes[at] = static_cast<char>(changed);
      const bool inHeader = at <= whole.find('\n');
      const std::optional<Count> total = resumeFrom(bytes);
      EXPECT_TRUE(total == Count{40} || (inHeader && !total)) << at;
    }
  }
}

TEST(Journal, KeepsABoardAndSumsPastSixtyFourBits) {
  const JournalHeader header{
      .problem = Problem(64).place({3, 63}), .method = "fewest", .plan = "fewest-v1", .chunks = 9};
  const Count large = (Count{1} << 100) + 7;
  const auto contents = parseJournal(headerLine(header) + recordLine(header, {.chunk = 8, .sum = large}));
  EXPECT_TRUE(sameWork(contents.value().header, header));
  EXPECT_EQ(contents.value().records.at(0).sum, large);
}

TEST(Journal, TakesNoLineFromAnotherCount) {
  const JournalHeader ours{.problem = Problem(20), .plan = "colour-v1", .chunks = 4096};
  JournalHeader theirs = ours;
  theirs.problem = Problem(21);
  EXPECT_TRUE(parseRecordLine(ours, recordLine(ours, {.chunk = 5})));
  EXPECT_FALSE(parseRecordLine(ours, recordLine(theirs, {.chunk = 5})));
}

TEST(Ledger, CountsARepeatOnceAndADisputeNever) {
  Ledger ledger;
  for (const Record& record : {Record{0, 5}, Record{0, 5}, Record{1, 7}, Record{1, 8}, Record{1, 7}}) {
    ledger.add(record);
  }
  EXPECT_EQ(ledger.tally({0, 1, 2}).solutions, 5U);
  EXPECT_EQ(ledger.disputed(), Chunks{1});
  EXPECT_EQ(ledger.missing({0, 1, 2}), Chunks{2});
}

}  // namespace
}  // namespace nqueens::test
