#include <gtest/gtest.h>

#include "core/base/text.h"
#include "parallel/run/count.h"
#include "parallel/run/journals.h"
#include "parallel/run/recorded.h"
#include "tests/released/journals.h"
#include "tests/support/folder.h"
#include "tests/support/known.h"
#include "tests/support/sweep.h"

namespace nqueens::test {
namespace {

class DamagedJournal : public InFolder {
 protected:
  // Of version 1, and of version 2 with every kind of line.
  const std::string first = releasedJournal("rows-n7");
  const std::string second = releasedJournal("portions");

  // What `count` does with a journal that holds `bytes`. Nothing if the file is refused.
  std::optional<Count> resumeFrom(const std::string& bytes, int n) {
    const std::string path = fileWith("j", bytes);
    try {
      JournalFile journal(path);
      const JobChoices choices = n == 7 ? JobChoices{.splitDepth = 1} : JobChoices{.plan = "colour-v2"};
      CountRun({.puzzle = Problem(n), .choices = choices, .resources = resources_, .journal = &journal})
          .finish({});
      const Journals reread = readJournals({path}, {});
      EXPECT_EQ(reread.ledger.done().size(), reread.header.chunks);
      return reread.ledger.tally(allChunks(reread.header.chunks)).solutions;
    } catch (const InvalidInput&) {
      EXPECT_EQ(bytesOf(path), bytes);
      return std::nullopt;
    }
  }

  void cutAtEachByte(const std::string& whole, int n) {
    for (std::size_t size = 0; size <= whole.size(); size += kSweepStep) {
      EXPECT_EQ(resumeFrom(whole.substr(0, size), n), Count{kSolutions[n]}) << size;
    }
  }

  void changeEachByte(const std::string& whole, int n, std::size_t from = 0) {
    for (std::size_t at = from; at < whole.size(); at += kSweepStep) {
      for (const int changed : {whole[at] ^ 1, whole[at] == '\n' ? int{' '} : int{'\n'}}) {
        std::string bytes = whole;
        bytes[at] = static_cast<char>(changed);
        const bool inHeader = at <= whole.find('\n');
        const std::optional<Count> total = resumeFrom(bytes, n);
        EXPECT_TRUE(total == Count{kSolutions[n]} || (inHeader && !total)) << at;
      }
    }
  }

 private:
  Resources resources_ = resourcesFor({.threads = 1});
};

TEST_F(DamagedJournal, CutAtAnyByteResumesToTheRightTotal) {
  cutAtEachByte(first, 7);
  cutAtEachByte(second, 11);
}

// The portions matter only while the whole chunk's line is not there.
TEST_F(DamagedJournal, WithAnyByteChangedNeverGivesAWrongTotal) {
  const std::size_t unfinished = second.find(R"({"chunk":)");
  changeEachByte(first, 7);
  changeEachByte(second.substr(0, unfinished), 11);
  changeEachByte(second, 11, unfinished);
}

using JournalFiles = InFolder;

TEST_F(JournalFiles, DropOldPortionsAndKeepAllElse) {
  const JournalHeader header{.puzzle = Problem(20), .method = "colour", .plan = "colour-v1", .chunks = 4096};
  const std::string path = fileWith("j", headerLine(header) + "a damaged line\n");
  std::filesystem::permissions(path, std::filesystem::perms::owner_all);
  std::filesystem::create_symlink(path, file("link"));
  JournalFile journal(file("link"));
  journal.begin(header);
  journal.append(Start{.scope = {4, 2}});
  for (ChunkId chunk = 0; chunk < 5; ++chunk) {
    for (std::uint32_t last = 0; last < 500; ++last) {
      journal.append(Record{.chunk = chunk, .sum = last, .portion = Portion{{{0, last}}, 1000, 0.5}});
    }
    if (chunk % 2 == 0) journal.append(Record{.chunk = chunk, .sum = 1000});
  }
  EXPECT_LT(std::filesystem::file_size(path), 20'000U);  // of about 300,000 that were written
  EXPECT_EQ(std::filesystem::status(path).permissions(), std::filesystem::perms::owner_all);
  EXPECT_THROW(JournalFile{path}, InvalidInput);  // it is still locked

  const Ledger ledger = readJournals({path}, {}).ledger;
  EXPECT_EQ(ledger.damagedLines(), std::set<std::string>{"a damaged line"});
  EXPECT_EQ(ledger.starts().size(), 1U);
  EXPECT_EQ(ledger.tally(allChunks(5)).solutions, 3000U);
  EXPECT_EQ(ledger.portions().size(), 2U);
  for (const auto& [chunk, record] : ledger.portions()) EXPECT_EQ(record.sum, 499U);
}

// Each test changes what the name of a running count's journal leads to, and then has its old portions
// dropped.
class RunningJournal : public InFolder {
 protected:
  RunningJournal() {
    std::filesystem::current_path(file(""));
    journal_.emplace("j").begin(header_);
  }
  ~RunningJournal() override { std::filesystem::current_path(home_); }

  void fill() {
    for (std::uint32_t last = 0; last < 500; ++last)
      journal_.value().append(Record{.sum = last, .portion = Portion{{{0, last}}, 1000, 0.5}});
  }

  [[nodiscard]] Count savedIn(const std::string& name) const {
    return readJournals({file(name)}, {}).ledger.portions().at(0).sum;
  }

  const std::string finished = releasedJournal("portions");

 private:
  const std::filesystem::path home_ = std::filesystem::current_path();
  const JournalHeader header_{.puzzle = Problem(20), .method = "colour", .plan = "colour-v1", .chunks = 4096};
  std::optional<JournalFile> journal_;
};

TEST_F(RunningJournal, ThatWasMovedSparesTheFileThatHasItsName) {
  std::filesystem::rename(file("j"), file("moved"));
  const std::string other = fileWith("j", finished);
  fill();
  EXPECT_EQ(bytesOf(other), finished);
  EXPECT_EQ(savedIn("moved"), 499U);
}

TEST_F(RunningJournal, StaysInItsFolderWhenTheProcessLeavesIt) {
  std::filesystem::create_directory(file("elsewhere"));
  const std::string other = fileWith("elsewhere/j", finished);
  std::filesystem::current_path(file("elsewhere"));
  fill();
  EXPECT_EQ(bytesOf(other), finished);
  EXPECT_EQ(savedIn("j"), 499U);
  EXPECT_LT(std::filesystem::file_size(file("j")), 20'000U);
}

TEST_F(RunningJournal, KeepsItsHardLinks) {
  std::filesystem::create_hard_link(file("j"), file("link"));
  fill();
  EXPECT_TRUE(std::filesystem::equivalent(file("j"), file("link")));
  EXPECT_EQ(savedIn("link"), 499U);
}

TEST(Journal, TakesNoPortionThatCannotBe) {
  const JournalHeader header{.puzzle = Problem(20), .method = "colour", .plan = "colour-v1", .chunks = 4096};
  const auto isTaken = [&](const Portion& portion) {
    return parseRecordLine(header, recordLine(header, {.portion = portion})).has_value();
  };
  EXPECT_TRUE(isTaken({{{0, 2}, {4, 4}}, 5}));
  EXPECT_FALSE(isTaken({{{0, 2}, {2, 3}}, 9}));
  EXPECT_FALSE(isTaken({{{3, 2}}, 9}));
  EXPECT_FALSE(isTaken({{{3, 9}}, 9}));
  EXPECT_FALSE(isTaken({{{0, 8}}, 9}));
  EXPECT_FALSE(isTaken({{}, 9}));
}

TEST(Journal, KeepsABoardAndSumsPastSixtyFourBits) {
  const JournalHeader header{
      .puzzle = Problem(64).place({3, 63}), .method = "fewest", .plan = "fewest-v1", .chunks = 9};
  const Count large = (Count{1} << 100) + 7;
  const auto contents = parseJournal(headerLine(header) + recordLine(header, {.chunk = 8, .sum = large}));
  EXPECT_TRUE(sameWork(contents.value().header, header));
  EXPECT_EQ(contents.value().records.at(0).sum, large);
}

TEST(Journal, TakesNoLineFromAnotherCount) {
  const JournalHeader ours{.puzzle = Problem(20), .method = "colour", .plan = "colour-v1", .chunks = 4096};
  JournalHeader theirs = ours;
  theirs.puzzle = Problem(21);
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

TEST(Ledger, AnAuditDisputesAChunkButNeverSuppliesOne) {
  Ledger ledger;
  for (const ChunkId chunk : {0, 1, 2}) ledger.add(Record{.chunk = chunk, .sum = 5, .isAudit = true});
  ledger.add(Record{0, 5});
  ledger.add(Record{1, 6});
  EXPECT_EQ(ledger.tally({0, 1, 2}).solutions, 5U);
  EXPECT_EQ(ledger.disputed(), Chunks{1});
  EXPECT_EQ(ledger.missing({0, 1, 2}), Chunks{2});
}

// A record of chunk 0, made on these hosts in turn.
Record madeOn(const std::string& hosts, Count sum, bool isAudit = true) {
  static double time = 0;
  Record record{.sum = sum, .isAudit = isAudit, .efforts = {}, .time = ++time};
  for (const char host : hosts) record.efforts.push_back({.host = {host}, .isa = "avx2"});
  return record;
}

TEST(Ledger, OnlyIndependentRecordsCanSettleADispute) {
  const auto upheld = [](const std::vector<Record>& audits) {
    Ledger ledger;
    ledger.add(madeOn("a", 5, false));
    for (const Record& audit : audits) ledger.add(audit);
    EXPECT_EQ(ledger.disputed(), Chunks{0});
    return static_cast<int>(ledger.possibleSettlement(0).value_or(Settlement{}).sum);
  };
  EXPECT_EQ(upheld({madeOn("b", 6)}), 0);
  EXPECT_EQ(upheld({madeOn("b", 6), madeOn("b", 6), madeOn("a", 5)}), 0);
  EXPECT_EQ(upheld({madeOn("bc", 6), madeOn("bd", 6)}), 0);
  EXPECT_EQ(upheld({madeOn("b", 6), madeOn("c", 6), madeOn("d", 5)}), 0);
  EXPECT_EQ(upheld({madeOn("b", 6), madeOn("c", 7)}), 0);
  EXPECT_EQ(upheld({madeOn("b", 6), madeOn("c", 6)}), 6);
  EXPECT_EQ(upheld({madeOn("b", 6), madeOn("c", 5)}), 5);
}

TEST(Ledger, ASettlementHoldsInAnyOrderAndOnlyWhileTheRecordsBearItOut) {
  const JournalHeader header{.puzzle = Problem(8), .plan = "colour-v2", .chunks = 1};
  Ledger settled;
  for (const Record& record : {madeOn("a", 5, false), madeOn("b", 6), madeOn("c", 6), madeOn("d", 6, false)})
    settled.add(record);
  settled.add(settled.possibleSettlement(0).value());
  const std::string text = journalText(header, settled);
  std::vector<std::string_view> lines = words(text, "\n");
  ASSERT_EQ(lines.size(), 6U);
  const auto totalOf = [&](const std::vector<std::string_view>& some, const std::string& more = "") {
    Ledger ledger;
    for (const std::string_view line : some)
      enterJournal("j", parseJournal(headerLine(header) + std::string(line) + "\n" + more).value(), ledger,
                   {});
    return static_cast<int>(ledger.tally({0}).solutions);
  };
  lines.erase(lines.begin());
  EXPECT_EQ(totalOf({lines[0], lines[4]}), 0);
  EXPECT_EQ(totalOf({lines[0], lines[1], lines[4]}), 0);
  EXPECT_EQ(totalOf({lines[0], lines[1], lines[2], lines[3]}), 0);
  EXPECT_EQ(totalOf(lines, recordLine(header, madeOn("e", 6))), 6);
  EXPECT_EQ(totalOf(lines, recordLine(header, madeOn("e", 5))), 0);
  std::ranges::sort(lines);
  do {
    ASSERT_EQ(totalOf(lines), 6);
  } while (std::ranges::next_permutation(lines).found);
}

}  // namespace
}  // namespace nqueens::test
