#include <gtest/gtest.h>

#include "core/formats/read/boards.h"
#include "nqueens/error.h"
#include "tests/support/plain.h"

namespace nqueens::test {
namespace {

std::string replaced(std::string text, char from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, 1, to);
  }
  return text;
}

std::string utf16(const std::string& text, bool little) {
  std::string bytes = little ? "\xff\xfe" : "\xfe\xff";
  for (const char c : text) bytes += little ? std::string{c, '\0'} : std::string{'\0', c};
  return bytes;
}

std::vector<std::string> asPeopleSaveIt(const std::string& text) {
  return {text,
          replaced(text, '\n', "\r\n"),
          replaced(text, '\n', "\r"),
          replaced(text, '\n', " \t\n\n"),
          "\xef\xbb\xbf" + text,
          "\n% My puzzle no. 1\n\n" + text,
          text.substr(0, text.size() - 1),
          utf16(replaced(text, '\n', "\r\n"), true),
          utf16(text, false)};
}

std::string errorOf(const std::string& text) {
  try {
    parseBoardFile(text);
  } catch (const InvalidInput& error) {
    return error.what();
  }
  return "no error";
}

TEST(BoardFile, RandomBoardsReadBackInEveryForm) {
  std::mt19937 random(10);
  for (int round = 0; round < 60; ++round) {
    const int n = round == 0 ? 64 : 3 + static_cast<int>(random() % 10);
    const std::string separator = std::vector<std::string>{"", " ", "\t", ",", "; "}[random() % 5];
    Board board{.size = n};
    std::string grid;
    std::string init;
    std::string blocks;
    for (int row = 0; row < n; ++row) {
      for (int column = 0; column < n; ++column) {
        const unsigned kind = random() % 12;
        const auto pair = [&](int first) {
          return "[" + std::to_string(row + first) + ", " + std::to_string(column + first) + "],";
        };
        if (kind == 0) board.queens.push_back({row, column}), init += pair(0);
        if (kind == 1) board.blocked.push_back({row, column}), blocks += pair(1) + "\n";
        grid += (kind == 0 ? "Qq1Q" : kind == 1 ? "*xX#" : "._-0")[random() % 4];
        grid += column + 1 < n ? separator : "\n";
      }
    }
    std::string parameters = "language ESSENCE' 1.0\n$ a comment\nLetting n be " + std::to_string(n);
    parameters.append("\nletting init = [")
        .append(init)
        .append("]\nletting blocks=[")
        .append(blocks)
        .append("]\n");
    for (const std::string& clean : {grid, parameters}) {
      for (const std::string& text : asPeopleSaveIt(clean)) {
        SCOPED_TRACE(text.substr(0, 300));
        Board read;
        ASSERT_NO_THROW(read = parseBoardFile(text).board);
        ASSERT_TRUE(read.size == n && read.queens == board.queens && read.blocked == board.blocked);
      }
    }
  }
}

TEST(BoardFile, DiagonalsSizesAndEmptyCells) {
  for (const std::string& text : asPeopleSaveIt("n =  2\nnumdiags =  2\ndiags =  [\n[0, 1],\n[1, 0]\n]\n")) {
    EXPECT_EQ(parseBoardFile(text).board.diagonals, (std::vector<Diagonal>{{true, 0}, {false, 1}})) << text;
  }
  for (const std::string& text : asPeopleSaveIt("% the size\nn = 700; % of the board\n"))
    EXPECT_EQ(parseBoardFile(text).board.size, 700) << text;
  for (const char* separator : {",", ";", "\t"}) {
    const Board board = parseBoardFile(replaced("||\n|\"Q\"|\nx||\n", '|', separator)).board;
    EXPECT_TRUE(board.size == 3 && board.queens == (std::vector<Square>{{1, 1}}) &&
                board.blocked == (std::vector<Square>{{2, 0}}));
  }
  EXPECT_EQ(parseBoardFile("n = 2\n.Q\n..\n").board.queens.size(), 1U) << "a title";
  // Rising and falling, as CSPLib numbers them.
  EXPECT_EQ(allBlocked({.size = 3, .diagonals = {{true, 1}, {false, 0}}}),
            (std::vector<Square>{{0, 1}, {1, 0}, {0, 2}}));
}

// The description, and then the queens.
std::string readAs(const std::string& text, const Reading& reading = {}) {
  const BoardFile read = parseBoardFile(text, reading);
  std::string words = read.description + ":";
  for (const Square queen : read.board.queens) words += " " + squareName(queen, read.board.size);
  return words;
}

TEST(BoardFile, TakesWhatVerifyTakesAndSaysHow) {
  for (const char* text :
       {",,,\n,Q,,\n,,,\n,,,\n", "My board\n\n;;;\n;1;;\n;;;\n;;;\n\n", "----\n-Q--\n----\n----\n",
        "+-+-+-+-+\n| | | | |\n| |♛| | |\n| | | | |\n| | | | |\n+-+-+-+-+\n", "4/1Q2/4/4 w - - 0 1",
        ",a,b,c,d\n4,,,,\n3,,Q,,\n2,,,,\n1,,,,\n", "['....', '.Q..', '....', '....']"}) {
    EXPECT_EQ(errorOf(text) == "no error" ? readAs(text) : errorOf(text), "4 x 4, 1 queen: b3") << text;
  }
  EXPECT_EQ(readAs(",,,,\n,Q,,,\n", {.size = 4}), "4 x 4, 1 queen: b3");
  EXPECT_EQ(readAs("*Q\n**\n"), "2 x 2, 1 queen, 3 blocked by '*': b2");
  EXPECT_EQ(readAs("*D\n.*\n", {.legend = parseLegend("D*.")}), "2 x 2, 1 queen, 1 blocked by '.': b2");
  EXPECT_EQ(readAs("8\n(4, 1)\n(3, 0)\n"), "8 x 8, 2 queens, as pairs of a row and a column, from 0: b4 a5");
  EXPECT_EQ(readAs("[[1, 1], [5, 2]]", {.size = 8}),
            "8 x 8, 2 queens, as pairs of a row and a column, from 1: a8 b4");
  EXPECT_EQ(readAs("b4, d5", {.size = 8}), "8 x 8, 2 queens, as names of squares: b4 d5");
  EXPECT_EQ(readAs("q = [2, 4, 1, 3];"), "4 x 4, 4 queens, as each row's column, from 1: b4 d3 a2 c1");
  for (const char* legend : {"", "Q.", "Q.x*", "QQx"}) EXPECT_THROW(parseLegend(legend), InvalidInput);
}

TEST(BoardFile, ErrorsNameThePlaceAndTheCause) {
  const std::pair<std::string, std::string> cases[] = {
      {"...\n..\n...\n", "line 2: this row has 2 squares"},
      {"...\n...\n", "line 2: the grid is not square"},
      {"..\n..\n..\n", "line 3: the grid is not square"},
      {"....\n.K..\n....\n....\n", "line 2: unknown character 'K' at position 2"},
      {".K..\n....\n....\n....\n", "line 1: unknown character 'K'"},
      {",,\n,,\nQ,,\n,,\n,,\n", "line 1: the grid is 3 wide and has more rows"},
      {"Qo\noo\n", "line 1: 'o' could be any kind of square"},
      {"b4 d5", "line 1: a list of queens does not say how large"},
      {"2 4 1 3\n3 1 4 2\n", "line 2: a second board"},
      {"Q\n  Q\n Q\n", "line 3: this row has 2 squares"},
      {" \n\n", "there is no board"},
      {"\x7f"
       "ELF\x02\x01",
       "line 1: this is binary"},
      {"letting n = 4\nletting blocks = [[0, 1]]", "line 2: the square [0, 1] is off the board"},
      {"letting n = 4\nletting init = [[1, 4]]", "line 2: the square [1, 4] is off the board"},
      {"letting n = 4\nletting init = [[1, 2]", "line 2: the input ends inside brackets"},
      {"letting n = 1000000001", "line 1: a board's size is from 0 to 1000000000"},
      {"n = 4\ndiags = [[7, 1]]", "line 2: the diagonal [7, 1] is off"},
      {"n = 4\ndiags = [[1, 2]]", "line 2: the diagonal [1, 2] is off"},
      {"n = 4\nnumdiags = 2\ndiags = [[1, 1]]", "numdiags is 2, but diags has 1"},
      {"n = 4;\nletting m = 5", "line 2: 'letting m = 5' is no list"},
      {"leting blocks = [[1, 1]]\nletting n = 4", "line 1: 'leting blocks =' is no list"},
      {"....\n.Q..\n....\n....\n****\n", "line 5: the grid is not square"},
      {"b4\n\xe2\x99", "line 2: the input ends inside a character"},
      {"Caf\xe9\n.Q\n..\n", "line 1: this is binary data, or text that must be saved as UTF-8"},
      {R"({"n": 8, "rows": [1, 3], "cols": [2, 5]})", "line 1: the key 'cols' is unknown"},
      {R"({"n": 8, "queens": [[1, 3]], "queens": []})", "line 1: the key \"queens\" comes twice"},
      {R"({"n": 8, "queens": [[1.5, 3]]})", "line 1: this JSON cannot be read"},
      {"letting init = []", "there is no board"},
  };
  for (const auto& [text, start] : cases) EXPECT_EQ(errorOf(text).substr(0, start.size()), start);
}

TEST(BoardFile, AMutatedFileIsABoardOrOneLineOfError) {
  std::mt19937 random(11);
  for (int round = 0; round < 4000; ++round) {
    std::string text =
        round % 2 == 0 ? "..*.\nQ...\n....\n.#..\n" : "letting n = 4\nletting blocks = [[1, 2], [4, 4]]\n";
    for (int i = 0; i <= round % 3; ++i) text[random() % text.size()] = static_cast<char>(random());
    const std::string error = errorOf(text);
    EXPECT_EQ(error.find('\n'), std::string::npos);
    if (error == "no error") {
      EXPECT_NO_THROW(findConflict(parseBoardFile(text).board));
    }
  }
}

TEST(Squares, AreNamedAsInChess) {
  EXPECT_EQ(squareName({7, 0}, 8), "a1");
  EXPECT_EQ(squareName({0, 25}, 64), "z64");
  EXPECT_EQ(squareName({0, 26}, 64), "aa64");
  EXPECT_EQ(parseSquares("B4, d5  a8", 8), (std::vector<Square>{{4, 1}, {3, 3}, {0, 0}}));
  for (int i = 0; i < 64; ++i) {
    EXPECT_EQ(parseSquares(squareName({63 - i, i}, 64), 64).at(0), (Square{63 - i, i}));
  }
  for (const char* bad : {"", "i1", "a9", "a0", "4b", "b", "b4x", "zzzzzzzzzzzzzzzzzz1"}) {
    EXPECT_THROW(parseSquares(bad, 8), InvalidInput) << bad;
  }
}

}  // namespace
}  // namespace nqueens::test
