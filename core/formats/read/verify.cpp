#include "core/formats/read/verify.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/formats/read/grid.h"

namespace nqueens {
namespace {

// The numbers of a `columns` line. Nothing if the text is something else.
std::optional<std::vector<Count>> parseNumbers(std::string_view text) {
  if (text.find_first_not_of("0123456789 \t,;[](){}") != std::string_view::npos) return std::nullopt;
  std::vector<Count> numbers;
  for (const std::string_view word : words(text, " \t,;[](){}")) {
    numbers.push_back(parseDecimal(word).value_or(~Count{0}));
  }
  return numbers;
}

class Verifier {
 public:
  Verifier(ByteSource source, const std::function<void(const std::string&)>& onFault)
      : reader_(std::move(source)), onFault_(onFault) {}

  // The `json` format is one endless line, so pieces also end at closing brackets.
  Verdict run() {
    while (const auto piece = reader_.next(']')) take(*piece);
    if (grid_.started()) judgeGrid();
    if (depth_ > 0) failAtLine(reader_.line(), "the input ends inside brackets; it may have been cut short");
    return verdict_;
  }

 private:
  void take(std::string_view text) {
    depth_ += std::ranges::count(text, '[');
    const bool closes = text.ends_with(']');
    if (closes && --depth_ < 0) failAtLine(reader_.line(), "a ']' closes no '['");

    if (depth_ + (closes ? 1 : 0) > 0 && (inJsonBoard_ || text.find('"') != std::string_view::npos)) {
      takeJson(text, closes);
    } else if (const auto numbers = parseNumbers(text); numbers && areColumns(*numbers, text)) {
      if (grid_.started()) judgeGrid();
      judgeColumns(*numbers);
    } else if (depth_ > 0 && trim(text).ends_with("[]")) {
      ++verdict_.solutions;  // the board of n = 0, as `json` writes it
    } else {
      grid_.add(text, reader_.line());
      if (grid_.complete()) judgeGrid();
    }
  }

  // Each string is a row, and the closing bracket ends the board.
  void takeJson(std::string_view text, bool closes) {
    for (const std::string_view row : words(text, "\"")) grid_.add(row, reader_.line());
    inJsonBoard_ = !closes;
    if (closes && grid_.started()) judgeGrid();
  }

  // Nothing but 0 and 1 is a row of a grid, except where a list of columns is under way.
  [[nodiscard]] bool areColumns(const std::vector<Count>& numbers, std::string_view text) const {
    if (numbers.empty()) return false;
    if (text.find_first_of("23456789") != std::string_view::npos) return true;
    if (grid_.started()) return false;
    return numbers.size() == 1 ? std::ranges::count(text, '0') + std::ranges::count(text, '1') == 1
                               : lastWasColumns_;
  }

  void judgeColumns(const std::vector<Count>& numbers) {
    lastWasColumns_ = true;
    const int first = std::ranges::find(numbers, Count{0}) != numbers.end() ? 0 : 1;
    Board board{.size = static_cast<int>(numbers.size())};
    for (int row = 0; row < board.size; ++row) {
      if (numbers[row] - first >= numbers.size()) {
        return fault(reader_.line(), "the queen of row " + std::to_string(row + 1) +
                                         " is off the board, whose columns go from " + std::to_string(first) +
                                         " to " + std::to_string(board.size - 1 + first));
      }
      board.queens.push_back({row, static_cast<int>(numbers[row] - first)});
    }
    judge(board, reader_.line());
  }

  void judgeGrid() {
    lastWasColumns_ = false;
    const Board& board = grid_.board();
    judge(board, grid_.lineOfRow(0));
    grid_ = {};
  }

  void judge(const Board& board, std::size_t line) {
    if (const auto conflict = findConflict(board)) return fault(line, *conflict);
    if (std::ssize(board.queens) != board.size) {
      return fault(line, "it has " + std::to_string(board.queens.size()) + " of its " +
                             std::to_string(board.size) + " queens");
    }
    ++verdict_.solutions;
  }

  void fault(std::size_t line, const std::string& cause) {
    ++verdict_.faults;
    onFault_("line " + std::to_string(line) + ": board " +
             std::to_string(verdict_.solutions + verdict_.faults) + ": " + cause);
  }

  TextReader reader_;
  const std::function<void(const std::string&)>& onFault_;
  GridReader grid_;
  Verdict verdict_;
  std::ptrdiff_t depth_ = 0;  // of square brackets
  bool inJsonBoard_ = false;
  bool lastWasColumns_ = false;
};

}  // namespace

Verdict verifyBoards(ByteSource source, const std::function<void(const std::string&)>& onFault) {
  return Verifier(std::move(source), onFault).run();
}

}  // namespace nqueens
