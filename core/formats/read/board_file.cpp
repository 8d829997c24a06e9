#include "core/formats/read/board_file.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/formats/read/grid.h"
#include "core/formats/read/text_reader.h"
#include "nqueens/error.h"

namespace nqueens {
namespace {

const std::string kSizeLimit = "a board's size can be at most " + std::to_string(Problem::kMaxSize);

struct Token {
  std::string text;
  std::size_t line;
};

// The words, numbers and signs of a parameter file, without its comments and its language line.
std::vector<Token> tokenize(std::string_view bytes) {
  std::vector<Token> tokens;
  TextReader reader(fromMemory(bytes));
  while (const auto raw = reader.next()) {
    const std::string line = lowerCase(trim(raw->substr(0, raw->find('$'))));
    if (line.starts_with("language")) continue;
    for (std::string_view word : words(line, " \t,")) {
      while (!word.empty()) {
        const std::size_t end = std::clamp<std::size_t>(word.find_first_of("[]="), 1, word.size());
        tokens.push_back({std::string(word.substr(0, end)), reader.line()});
        word.remove_prefix(end);
      }
    }
  }
  return tokens;
}

// Reads `letting n = 8`, `letting init = [[row, column], ...]` and `letting blocks = [...]`, in any order.
class ParameterParser {
 public:
  explicit ParameterParser(std::vector<Token> tokens) : tokens_(std::move(tokens)) {}

  Board parse() {
    while (at_ < tokens_.size()) statement();
    if (!size_) throw InvalidInput("the file does not give the board's size; add 'letting n = 8'");
    return {*size_, squares(queens_, 0), squares(blocked_, 1)};
  }

 private:
  struct Pair {
    Count row;
    Count column;
    std::size_t line;
  };

  [[nodiscard]] std::size_t line() const { return tokens_[std::min(at_, tokens_.size() - 1)].line; }

  [[noreturn]] void expected(const std::string& what) const {
    failAtLine(line(), "expected " + what + ", but " +
                           (at_ < tokens_.size() ? "found " + quote(tokens_[at_].text) : "the file ends"));
  }

  bool accept(std::string_view text) {
    const bool found = at_ < tokens_.size() && tokens_[at_].text == text;
    if (found) ++at_;
    return found;
  }

  void expect(std::string_view text) {
    if (!accept(text)) expected(quote(text));
  }

  bool acceptName(std::string_view name) {
    if (!accept(name)) return false;
    if (!accept("be")) expect("=");
    return true;
  }

  Count number() {
    const auto value = at_ < tokens_.size() ? parseDecimal(tokens_[at_].text) : std::nullopt;
    if (!value) expected("a whole number from 0");
    ++at_;
    return *value;
  }

  void statement() {
    expect("letting");
    const std::size_t start = line();
    if (acceptName("n")) {
      const Count n = number();
      if (size_) failAtLine(start, "n is given twice");
      if (n > Problem::kMaxSize) failAtLine(start, "n is " + toString(n) + ", but " + kSizeLimit);
      size_ = static_cast<int>(n);
    } else if (acceptName("init")) {
      pairs(queens_);
    } else if (acceptName("blocks")) {
      pairs(blocked_);
    } else {
      expected("n, init or blocks");
    }
  }

  void pairs(std::vector<Pair>& into) {
    expect("[");
    while (accept("[")) {
      into.push_back({number(), number(), line()});
      expect("]");
    }
    expect("]");
  }

  // Problem 79 numbers its lines from 0, and problem 80 from 1.
  [[nodiscard]] std::vector<Square> squares(const std::vector<Pair>& pairs, unsigned first) const {
    std::vector<Square> result;
    for (const auto& [row, column, where] : pairs) {
      if (std::min(row, column) < first || std::max(row, column) >= first + *size_) {
        failAtLine(where, "the square [" + toString(row) + ", " + toString(column) +
                              "] is off the board, whose lines go from " + std::to_string(first) + " to " +
                              std::to_string(static_cast<int>(first) + *size_ - 1));
      }
      result.push_back({static_cast<int>(row - first), static_cast<int>(column - first)});
    }
    return result;
  }

  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  std::optional<int> size_;
  std::vector<Pair> queens_;
  std::vector<Pair> blocked_;
};

}  // namespace

Board parseBoardFile(std::string_view bytes) {
  std::vector<Token> tokens = tokenize(bytes);
  const auto letting = std::ranges::find(tokens, "letting", &Token::text);
  if (letting != tokens.end()) {
    // One line above the first statement is a title, unless it could be a misspelt statement.
    const bool isTitle = std::all_of(tokens.begin(), letting, [&](const Token& token) {
      return token.line == tokens.front().line && token.line != letting->line && token.text != "[";
    });
    if (isTitle) tokens.erase(tokens.begin(), letting);
    return ParameterParser(std::move(tokens)).parse();
  }

  GridReader grid;
  TextReader reader(fromMemory(bytes));
  while (const auto line = reader.next()) grid.add(*line, reader.line());
  if (!grid.started()) throw InvalidInput("there is no board in it; give a grid or a CSPLib parameter file");
  const Board& board = grid.board();
  if (board.size > Problem::kMaxSize) {
    failAtLine(grid.lineOfRow(0), "the grid is " + std::to_string(board.size) + " wide, but " + kSizeLimit);
  }
  return board;
}

}  // namespace nqueens
