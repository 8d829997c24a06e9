#include "core/formats/read/parameters.h"

#include <algorithm>
#include <map>

#include "core/base/text.h"
#include "core/formats/read/text_reader.h"
#include "nqueens/error.h"

namespace nqueens {
namespace {

// The words, numbers and signs of the file, one at a time.
class Tokens {
 public:
  explicit Tokens(std::string_view bytes) : reader_(fromMemory(bytes)) { advance(); }

  // Empty at the end.
  [[nodiscard]] std::string_view now() const { return token_; }
  [[nodiscard]] std::size_t line() const { return line_; }

  void advance() {
    constexpr std::string_view kSpace = " \t,;";
    token_ = {};
    while (rest_.find_first_not_of(kSpace) == std::string_view::npos) {
      const std::optional<std::string_view> next = reader_.next();
      if (!next) return;
      rest_ = text_ = statementsOf(*next);
    }
    line_ = reader_.line();
    rest_.remove_prefix(rest_.find_first_not_of(kSpace));
    token_ = rest_.substr(0, std::max<std::size_t>(1, rest_.find_first_of(" \t,;[]=")));
    rest_.remove_prefix(token_.size());
  }

  // One line above the first statement is a title, unless it could be a misspelt statement.
  void skipTitle() {
    if (text_.find('[') != std::string::npos || text_.find("letting") != std::string::npos) return;
    const std::string_view name = trim(std::string_view(text_).substr(0, text_.find('=')));
    if (name == "n" || name == "numdiags" || name == "init" || name == "blocks" || name == "diags") return;
    rest_ = {};
    advance();
  }

 private:
  TextReader reader_;
  std::string text_;
  std::string_view rest_;
  std::string_view token_;
  std::size_t line_ = 1;
};

// A statement is `letting n = 8`, `letting n be 8` or `n = 8`. They come in any order.
class Parser {
 public:
  explicit Parser(std::string_view bytes) : tokens_(bytes) {}

  Board parse() {
    tokens_.skipTitle();
    while (!tokens_.now().empty()) statement();
    if (!numbers_.contains("n"))
      throw InvalidInput("the file does not give the board's size; add 'letting n = 8'");
    const auto n = static_cast<int>(numbers_["n"]);
    // Problem 79 numbers its lines from 0, and problem 80 from 1.
    return {n, squares(lists_["init"], 0, n), squares(lists_["blocks"], 1, n), diagonals(lists_["diags"], n)};
  }

 private:
  struct Pair {
    Count first;
    Count second;
    std::size_t line;

    [[nodiscard]] std::string text() const { return "[" + toString(first) + ", " + toString(second) + "]"; }
  };

  [[noreturn]] void expected(const std::string& what) const {
    failAtLine(tokens_.line(),
               "expected " + what + ", but " +
                   (tokens_.now().empty() ? "the file ends" : "found " + quote(tokens_.now())));
  }

  bool accept(std::string_view text) {
    if (tokens_.now() != text) return false;
    tokens_.advance();
    return true;
  }

  void expect(std::string_view text) {
    if (!accept(text)) expected(quote(text));
  }

  Count number() {
    const std::optional<Count> value = parseDecimal(tokens_.now());
    if (!value) expected("a whole number from 0");
    tokens_.advance();
    return *value;
  }

  void statement() {
    accept("letting");
    const std::size_t line = tokens_.line();
    const std::string name(tokens_.now());
    const bool isList = name == "init" || name == "blocks" || name == "diags";
    if (!isList && name != "n" && name != "numdiags") expected("n, init, blocks, numdiags or diags");
    tokens_.advance();
    if (!accept("be")) expect("=");
    if (isList) return pairs(lists_[name]);

    const Count value = number();
    if (!numbers_.emplace(name, value).second) failAtLine(line, name + " is given twice");
    if (name == "n" && value > Board::kMaxEmptySize) {
      failAtLine(line, "n is " + toString(value) + ", but a board's size can be at most " +
                           std::to_string(Board::kMaxEmptySize));
    }
  }

  void pairs(std::vector<Pair>& into) {
    expect("[");
    while (accept("[")) {
      into.push_back({number(), number(), tokens_.line()});
      expect("]");
    }
    expect("]");
  }

  static std::vector<Square> squares(const std::vector<Pair>& pairs, unsigned first, int n) {
    std::vector<Square> result;
    for (const Pair& pair : pairs) {
      if (std::min(pair.first, pair.second) < first || std::max(pair.first, pair.second) >= first + n) {
        failAtLine(pair.line, "the square " + pair.text() + " is off the board, whose lines go from " +
                                  std::to_string(first) + " to " +
                                  std::to_string(static_cast<int>(first) + n - 1));
      }
      result.push_back({static_cast<int>(pair.first - first), static_cast<int>(pair.second - first)});
    }
    return result;
  }

  [[nodiscard]] std::vector<Diagonal> diagonals(const std::vector<Pair>& pairs, int n) const {
    if (const auto stated = numbers_.find("numdiags");
        stated != numbers_.end() && stated->second != pairs.size()) {
      throw InvalidInput("numdiags is " + toString(stated->second) + ", but diags has " +
                         std::to_string(pairs.size()) +
                         "; to take only the first ones, leave the file as it was and use --diagonals");
    }
    std::vector<Diagonal> result;
    for (const Pair& pair : pairs) {
      if (pair.first >= static_cast<Count>(std::max(2 * n - 1, 0)) || pair.second > 1) {
        failAtLine(pair.line, "there is no diagonal " + pair.text() + "; its number goes from 0 to " +
                                  std::to_string(2 * n - 2) + ", and its direction is 0 or 1");
      }
      result.push_back({pair.second == 1, static_cast<int>(pair.first)});
    }
    return result;
  }

  Tokens tokens_;
  std::map<std::string, Count> numbers_;
  std::map<std::string, std::vector<Pair>> lists_;
};

}  // namespace

std::string statementsOf(std::string_view line) {
  std::string text = lowerCase(trim(line.substr(0, std::min(line.find('$'), line.find('%')))));
  return text.starts_with("language") ? "" : text;
}

Board parseParameters(std::string_view bytes) { return Parser(bytes).parse(); }

}  // namespace nqueens
