// Boards in the forms that programs print. Each form must give back exactly the boards that were written in
// it, whether they are solutions or not.

#include <functional>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "core/formats/read/boards.h"
#include "nqueens/error.h"
#include "tests/support/plain.h"

namespace nqueens::test {
namespace {

using Writer = std::function<std::string(const Arrangement&)>;

// In each text, {0} stands for the row, {1} for its column, {2} and {3} for the same from 1, {4} for the
// square and {5} for its rank.
std::string filled(const std::string& text, int row, int column, int n) {
  return fmt::format(fmt::runtime(text), row, column, row + 1, column + 1, squareName({row, column}, n),
                     n - row);
}

Writer list(const std::string& open, const std::string& item, const std::string& between,
            const std::string& close) {
  return [=](const Arrangement& board) {
    const auto n = static_cast<int>(board.size());
    std::string text = filled(open, n - 1, 0, n);
    for (int row = 0; row < n; ++row) text += (row > 0 ? between : "") + filled(item, row, board[row], n);
    return text + close;
  };
}

struct Drawing {
  std::string queen, open, between = {}, left = {}, right = "\n", top = {}, bottom = "\n", betweenRows = {};
  bool endsAtQueen = false;
};

Writer grid(const Drawing& drawing) {
  return [=](const Arrangement& board) {
    const auto n = static_cast<int>(board.size());
    std::string text = drawing.top;
    for (int row = 0; row < n; ++row) {
      text += (row > 0 ? drawing.betweenRows : "") + filled(drawing.left, row, 0, n);
      for (int column = 0; column < (drawing.endsAtQueen ? board[row] + 1 : n); ++column) {
        text += (column > 0 ? drawing.between : "") + (column == board[row] ? drawing.queen : drawing.open);
      }
      text += filled(drawing.right, row, 0, n);
    }
    return text + drawing.bottom;
  };
}

Writer underHead(const std::string& item, const Writer& writer) {
  return [=](const Arrangement& board) { return list("  ", item, " ", "\n")(board) + writer(board); };
}

std::vector<Writer> allForms() {
  return {list("", "{3}", " ", "\n"),
          list("", "{1}", ",", ",\r\n"),
          list("", "{3}", "\t", "\n"),
          list("", "\"{3}\"", ";", "\n"),
          list("", "{3}", "\n", "\n\n"),
          list("{2}\n", "{3}", "\n", "\n\n"),
          list("{2}\n", "{3}", " ", "\n"),
          list("[", "{1}", ", ", "]\n"),
          list("[", "{3}", " ", " ] "),
          list("(", "{1}", ", ", ")\n"),
          list("[\n", "  {1}", ",\n", "\n],\n"),
          list("[", "{1}.0", ", ", "]\n"),
          list("array([", "{1}", ", ", "])\n"),
          list("Solution 12: ", "{3}", " ", "\n"),
          list("Solution #3 -> [", "{3}", ",", "]\n"),
          list("7. ", "{3}", " ", "\n"),
          list("7) ", "{3}", " ", "\n"),
          list("The answer is ", "{3}", ", ", ".\n"),
          list("q = [", "{3}", ", ", "];\n----------\n"),
          list("[", "({0}, {1})", ", ", "]\n"),
          list("[", "({0}, {1})", ",\n ", "]\n"),
          list("[", "[{2},{3}]", ",", "],"),
          list("[\n", " [\n  {0},\n  {1}\n ]", ",\n", "\n]\n"),
          list("", "({2},{3})", " ", "\n"),
          list("Queens:\n", "{0} {1}", "\n", "\n"),
          list("row,column\n", "{2},{3}", "\n", "\n"),
          list("Answer: 1\n", "queen({2},{3})", " ", "\n"),
          list("", "Queen {2} at row {0}, column {1}", "\n", "\n\n"),
          list("[", "{{\"col\": {1}, \"row\": {0}}}", ", ", "]\n"),
          list("{{", "{0}: {1}", ", ", "}\n"),
          list("", "{4}", " ", "\n"),
          list("Solution 1: ", "Q{4}", ", ", "\n"),
          list("[", "'{4}'", ", ", "]\n"),
          list("", "{4}", "\n", "\n\n"),
          list("7 [", "{1}", ", ", "]\n"),
          list("7\t", "{3}", " ", "\n"),
          list("[1] ", "{3}", " ", "\n"),
          list("[", "np.int64({1})", ", ", "]\n"),
          list("(", "np.int64({1})", ", ", ")\n"),
          list("[", "({0}, np.int64({1}))", ", ", "]\n"),
          list("", "{3}", " -> ", "\n"),
          list("", "{3}", "-", "\n"),
          list("S = [", "{2}/{3}", ", ", "]\n"),
          list("Answer: 1\n", "q({2},{3})", " ", "\n"),
          list("[", "Q_{2} = {3}", ",\n ", "]\n"),
          list("{{", "'Q{2}': {3}", ", ", "}\n"),
          list("", "x[{0}] = {1}", "\n", "\n\n"),
          list("", "Queen {2} is in column {1}", "\n", "\n\n"),
          list("[", "Queen {{ x: {1}, y: {0} }}", ", ", "]\n"),
          grid({"Q", "."}),
          grid({"\x1b[1;31mQ\x1b[0m", ".", " "}),
          grid({"Q", " ", "", "|", "|\n", "+----+\n", "+----+\n"}),
          grid({"Q", " ", "", "{5} |", "|\n"}),
          grid({"Q", " ", "", "[", "]\n"}),
          grid({"Q", " ", "  ", "{0:<2}  "}),
          grid({"Q", " ", ",", "[", "]", "[", "]\n", ", "}),
          grid({"■", "□", " "}),
          grid({"_Q_", "___", "|", "|", "|\n"}),
          grid({"**Q**", ".", " | ", "| ", " |\n"}),
          grid({"Q7", "--", " "}),
          grid({"1.", "-0.", " ", "[", "]\n"}),
          grid({"1", "0", " ", "[{2},] ", "\n", "  [,1] [,2]\n"}),
          grid({"\"Q\"", "\".\"", " ", "[1] "}),
          grid({"1", "0", " ", "", "", "[", "]\n", ";"}),
          grid({"Q", ".", "", "", "", "[[", "]]\n", " "}),
          grid({.queen = "Q", .open = ".", .between = " ", .left = "A "}),
          grid({.queen = "Q", .open = ".", .top = "No. 1\n"}),
          grid({.queen = "Q", .open = ".", .top = "2-\n10 x 10\n"}),
          underHead("{0}", list("0  ", "{1}", "  ", "\n")),
          grid({.queen = "Q", .open = "-", .bottom = ""}),
          grid({.queen = "Q", .open = "-", .between = " ", .bottom = "--------------------------\n"}),
          grid({.queen = "Q", .open = "*", .between = " ", .top = "*** Solution 1 ***\n"}),
          grid({.queen = "*", .open = ".", .top = "=====\n"}),
          grid({.queen = "X", .open = "O", .between = " ", .top = "#1\n"}),
          grid({"x", "_", "|", "|", "|\n"}),
          grid({"♛", "·", " "}),
          grid({"👑", "⬜\ufe0f"}),
          grid({"1", "0"}),
          grid({"1", "0", " ", " ", " \n\n"}),
          grid({"1", "0", ",", "", ",\n"}),
          grid({"1.", "0.", " ", "[", "]", "[", "]\n", "\n "}),
          grid({"1.000000e+00", "0.000000e+00", " "}),
          grid({"True", "False", ", ", "[", "]\n"}),
          grid({"'Q'", "'.'", ", ", "[", "]\n"}),
          grid({"'Q'", "' '", ", ", "[", "]\n"}),
          grid({"\"Q\"", "\"\"", ","}),
          grid({"Q", ".", "", "'", "'", "[", "]\n", ", "}),
          grid({"Q", ".", " ", "\"", "\"\n"}),
          grid({"Q", ".", "", "", "", "[", "], ", ", "}),
          grid({"Q", ".", "", "", "", "", "\n", "/"}),
          grid({"[Q]", "[ ]"}),
          grid({"Q", "", ","}),
          grid({.queen = "Q", .open = "", .between = ";", .bottom = ""}),
          grid({"Q", "", "\t", "", "\t\t\n"}),
          grid({"1", "", ","}),
          grid({"Q", " "}),
          grid({.queen = "Q", .open = " ", .between = " ", .left = "   ", .endsAtQueen = true}),
          grid({" Q ", "   ", "|", "|", "|\n", "+---+---+\n", "+---+---+\n", "+---+---+\n"}),
          grid({" ♕ ", "   ", "│", "{5} │", "│\n", "┌───┬───┐\n", "└───┴───┘\n  a b c d\n", "├───┼───┤\n"}),
          grid({" Q ", " . ", "|", "|", "|\n", "", "\n", "|---|---|---|\n"}),
          grid({"Q", ".", " ", "{5} ", " {5}\n"}),
          grid({"Q", ".", " ", "Row {0}: "}),
          underHead("{0}", grid({"Q", ".", " ", "{0} "})),
          underHead("{2}", grid({"Q", ".", " ", "{2} | "}))};
}

std::vector<Arrangement> readAll(const std::string& text) {
  std::vector<Arrangement> boards;
  readBoards(fromMemory(text), {.wantsSolutions = true}, [&](const ReadBoard& read) {
    if (read.fault) throw InvalidInput(*read.fault);
    boards.emplace_back(read.board.size, -1);
    for (const Square queen : read.board.queens) boards.back()[queen.row] = queen.column;
  });
  return boards;
}

TEST(Forms, GiveBackTheBoardsThatWereWritten) {
  std::mt19937 random(1);
  for (const Writer& writer : allForms()) {
    for (int round = 0; round < 40; ++round) {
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
        "1.0,2.0\n2.0,4.0\n,\n3,1\n\n4,3\n\n1,3\n2,1\n3,4\n4,2\n,\n,\n"}) {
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
        "Solution 1: 2 4 1 3\nSolution 2: 3 1\n", "1. 2 4 1 3\n2. 3 1\n",
        "Qb4, Qd3, Qa2, Qc1\nQc4, Qa3, Qd\n", "2 4 1 3\n<0, 2> <1, 0> <2, 3> <3, 1>\n",
        "2 4 1 3\n. Q . . first row\n", "b4 d3 a2 c1\nc4 a3 d2 1b\n", ".Q..\n...Q\nQ...\n..Q.\n..Q.\n",
        ".Q..\n...Q\noops\nQ...\n..Q.\n", ".Q..\n...Q\nQ..!\n..Q.\n", ",Q,,\n,,,Q\nQ,,,\n"}) {
    EXPECT_THROW(readAll(text), InvalidInput) << text;
  }
}

}  // namespace
}  // namespace nqueens::test
