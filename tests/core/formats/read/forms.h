// Writes boards in the forms that programs print. A column of -1 is a row without a queen.
#pragma once

#include <functional>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/board/board.h"
#include "tests/support/plain.h"

namespace nqueens::test {

using Writer = std::function<std::string(const Arrangement&)>;

// In each text, {0} stands for the row, {1} for its column, {2} and {3} for the same from 1, {4} for the
// square and {5} for its rank.
inline std::string filled(const std::string& text, int row, int column, int n) {
  return fmt::format(fmt::runtime(text), row, column, row + 1, column + 1, squareName({row, column}, n),
                     n - row);
}

inline Writer list(const std::string& open, const std::string& item, const std::string& between,
                   const std::string& close) {
  return [=](const Arrangement& board) {
    const auto n = static_cast<int>(board.size());
    std::string text = filled(open, n - 1, 0, n);
    std::vector<std::string> items;
    for (int row = 0; row < n; ++row) {
      if (board[row] >= 0) items.push_back(filled(item, row, board[row], n));
    }
    return text + join(items, between) + close;
  };
}

struct Drawing {
  std::string queen, open, between = {}, left = {}, right = "\n", top = {}, bottom = "\n", betweenRows = {};
  bool endsAtQueen = false;
};

inline Writer grid(const Drawing& drawing) {
  return [=](const Arrangement& board) {
    const auto n = static_cast<int>(board.size());
    std::string text = filled(drawing.top, n - 1, 0, n);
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

inline Writer underHead(const std::string& item, const Writer& writer) {
  return [=](const Arrangement& board) {
    return list("  ", item, " ", "\n")(Arrangement(board.size())) + writer(board);
  };
}

inline std::vector<Writer> allForms() {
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
          grid({"\"Q\"", "\".\"", " ", "[1] "}),
          grid({"1", "0", " ", "", "", "[", "]\n", ";"}),
          grid({"Q", ".", "", "", "", "[[", "]]\n", " "}),
          grid({.queen = "Q", .open = ".", .top = "No. 1\n"}),
          grid({.queen = "Q", .open = ".", .top = "2-\n{2} x {2}\n"}),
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

}  // namespace nqueens::test
