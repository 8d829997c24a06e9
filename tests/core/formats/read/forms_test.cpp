// Boards in the forms that programs print. Each form must give back exactly the boards that were written in
// it, whether they are solutions or not.

#include "tests/core/formats/read/forms.h"

#include <gtest/gtest.h>

#include "core/formats/read/verify.h"
#include "nqueens/error.h"
#include "tests/support/sweep.h"

namespace nqueens::test {
namespace {

// The boards that `verify` takes the text for.
std::vector<Arrangement> readAll(const std::string& text) {
  std::vector<Arrangement> boards;
  const auto keep = [&](const ReadBoard& read, const std::optional<std::string>& /*fault*/) {
    if (read.fault) throw InvalidInput(*read.fault);
    boards.emplace_back(read.board.size, -1);
    for (const Square queen : read.board.queens) boards.back()[queen.row] = queen.column;
  };
  verifyBoards(fromMemory(text), keep);
  return boards;
}

TEST(Forms, GiveBackTheBoardsThatWereWritten) {
  std::mt19937 random(1);
  for (const Writer& writer : allForms()) {
    for (int round = 0; round < sampled(40); ++round) {
      const int n = 4 + round % 10;
      std::vector<Arrangement> boards(1 + round % 3);
      std::string text = round % 4 == 0 ? fmt::format("The {}-queens puzzle (backtracking)\n\n", n) : "";
      for (Arrangement& board : boards) {
        board = randomSolution(n, random);
        if (random() % 2 == 0) std::swap(board[0], board[1 + random() % (n - 1)]);
        text += writer(board);
      }
      if (round % 5 == 0) text += fmt::format("\nTotal solutions: {}\nTime: 0.013 s\n", boards.size());
      if (round % 5 == 1) text += fmt::format("\n\n{}\n", boards.size());
      std::string outcome;
      try {
        outcome = readAll(text) == boards ? "" : "misread";
      } catch (const InvalidInput& error) {
        // A wrong first board can look like a solution with its size or its index.
        if (std::string_view(error.what()).find("a size or a") == std::string_view::npos)
          outcome = error.what();
      }
      EXPECT_EQ(outcome, "") << text;
      if (!outcome.empty()) break;
    }
  }
}

TEST(Forms, DigitsAndFen) {
  const std::vector<Arrangement> two = {{1, 3, 0, 2}, {2, 0, 3, 1}};
  for (const char* text :
       {"2413\n3142\n", "1302\n2031\n2\n", "4\n2413\n3142", "1Q2/3Q/Q3/2Q1 w - - 0 1\n2Q1/Q3/3Q/1Q2\n",
        "2\n4\n1\n3\n3\n1\n4\n2\n", "No.1: 2413\nend: ////\nNo.2: 3142\n",
        "1.0,2.0\n2.0,4.0\n3,1\n\n4,3\n\n1,3\n2,1\n3,4\n4,2\n,\n,\n"}) {
    EXPECT_EQ(readAll(text), two) << text;
  }
}

TEST(Forms, AListOverSeveralLines) {
  const std::vector<Arrangement> one = {{0, 4, 7, 5, 2, 6, 1, 3}};
  for (const char* text : {"[\n  0, 4, 7, 5,\n  2, 6, 1, 3\n]\n", "[0 4 7 5 2\n 6 1 3]\n"})
    EXPECT_EQ(readAll(text), one) << text;
}

TEST(Forms, ARowWithoutAQueenStaysOnItsBoard) {
  EXPECT_EQ(readAll("Row 1: .Q..\nRow 2: ....\nRow 3: Q...\nRow 4: ..Q.\n"),
            (std::vector<Arrangement>{{1, -1, 0, 2}}));
  const std::vector<Arrangement> five = {{-1, 2, 4, 1, 3}};
  for (const char* text : {"[[ , , , , ], [ , ,Q, , ], [ , , , ,Q], [ ,Q, , , ], [ , , ,Q, ]]\n",
                           "[-1, 2, 4, 1, 3]", "[None, 2, 4, 1, 3]",
                           "| | | | | |\n|---|---|---|---|---|\n| | | | | |\n| | |Q| | |\n| | | | |Q|\n| |Q| "
                           "| | |\n| | | |Q| |\n"}) {
    EXPECT_EQ(readAll(text), five) << text;
  }
}

TEST(Forms, APartOfABoardIsNeverPassedOver) {
  for (const char* text :
       {"2 4 1 3\n3 1 4 2?\n", "2 4 1 3\n3 1 4 2 ok\n", "2 4 1 3\n3+1+4+2\n",

        "Qb4, Qd3, Qa2, Qc1\nQc4, Qa3, Qd\n", "2 4 1 3\n<0, 2> <1, 0> <2, 3> <3, 1>\n",
        "2 4 1 3\n. Q . . first row\n", "b4 d3 a2 c1\nc4 a3 d2 1b\n", ".Q..\n...Q\nQ...\n..Q.\n..Q.\n",
        ".Q..\n...Q\noops\nQ...\n..Q.\n", ".Q..\n...Q\nQ..!\n..Q.\n", ",Q,,\n,,,Q\nQ,,,\n"}) {
    EXPECT_THROW(readAll(text), InvalidInput) << text;
  }
}

}  // namespace
}  // namespace nqueens::test
