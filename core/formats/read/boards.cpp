#include "core/formats/read/boards.h"

#include <algorithm>
#include <utility>

#include "core/base/text.h"
#include "core/formats/read/cutter.h"
#include "core/formats/read/grid.h"
#include "core/formats/read/lists.h"
#include "core/formats/read/phrase.h"
#include "nqueens/error.h"

namespace nqueens {
namespace {

using Kind = Phrase::Kind;
using Shape = Form::Shape;
using Numbers = std::vector<std::int64_t>;

std::size_t pairsInPhrase(const Phrase& phrase) {
  return phrase.kind == Kind::kSquares || phrase.kind == Kind::kPairs ? phrase.numbers.size() / 2 : 0;
}

// Labels that differ only in their numbers have the same pattern.
std::string patternOf(std::string_view label) {
  std::string pattern(label.substr(std::min(label.find_first_not_of(" \t"), label.size())));
  std::erase_if(pattern, [](char c) { return c >= '0' && c <= '9'; });
  return pattern;
}

class Reader {
 public:
  Reader(ByteSource source, const Reading& reading, const BoardTaker& take)
      : text_(std::move(source), reading.legend),
        reading_(reading),
        take_(take),
        grid_(reading, [this](ReadBoard& read) { give(std::move(read)); }) {}

  OtherLines run() {
    while (const auto cut = text_.next(depth_ > 0)) {
      takeText(cut->text, cut->startsLine);
      if (text_.hasEndedLine()) endLine();
    }
    endAll();
    if (depth_ > 0) failAtLine(text_.line(), "the input ends inside brackets; it may have been cut short");
    return others_;
  }

 private:
  // What has been gathered towards a board.
  struct Pending {
    Numbers numbers = {};
    std::size_t line = 0;

    void add(const Numbers& more, std::size_t at) {
      if (numbers.empty()) line = at;
      numbers.insert(numbers.end(), more.begin(), more.end());
    }
  };

  void takeText(std::string_view text, bool startsLine) {
    const std::ptrdiff_t opened = std::ranges::count(text, '[');
    const bool closes = text.ends_with(']');
    depth_ += opened;
    if (closes && --depth_ < 0) failAtLine(text_.line(), "a ']' closes no '['");
    if (text.empty() && startsLine) return takeBlankLine();
    if (closes && depth_ > 0 && trim(text).ends_with("[]"))
      return give({{0}, {}, text_.line()});  // as `json` has n = 0

    Phrase phrase = parse(text, startsLine);
    if (phrase.kind == Kind::kWords) phrase = afterKnownLabel(text, phrase);
    if (!phrase.label.empty()) label_ = patternOf(phrase.label);
    if (phrase.size) size_ = others_.size = phrase.size;
    if (isWrapped(phrase, text, opened > 0, closes))
      wrapped_.add(std::exchange(phrase, {}).numbers, text_.line());
    if (closes && !wrapped_.numbers.empty()) return takeWrapped();
    if (trim(text).empty() && startsLine) takeBlankLine();
    const bool endsList = closes && (opened == 0 || pairsInPhrase(phrase) > 1);
    takePhrase(std::move(phrase));
    if (endsList) endPairs();
  }

  // The commas between brackets are no empty cells.
  [[nodiscard]] Phrase parse(std::string_view text, bool startsLine) const {
    const std::size_t first = text.find_first_not_of(" \t,;");
    const bool opens = first != std::string_view::npos &&
                       std::string_view("[({").find(text[first]) != std::string_view::npos;
    if (!startsLine && text.find_first_not_of(" \t,;.") == std::string_view::npos) return {};
    if (first != std::string_view::npos && (!startsLine || opens)) text.remove_prefix(first);
    try {
      return parsePhrase(text);
    } catch (const InvalidInput& error) {
      failAtLine(text_.line(), error.what());
    }
  }

  // Words that begin as the lines of the boards before them do are a row without a queen, or were cut short.
  [[nodiscard]] Phrase afterKnownLabel(std::string_view text, const Phrase& words) const {
    if (label_.size() < 2 || !patternOf(text).starts_with(label_)) return words;
    const std::size_t sign = text.find_last_of(label_[label_.size() - 2]);
    const std::string_view rest = text.substr(sign + 1);
    if (Phrase phrase = parse(rest, true); phrase.kind == Kind::kRows && !phrase.rows[0].mayBeRule)
      return phrase;
    if (rest.find_first_of("0123456789") == std::string_view::npos) return words;
    failAtLine(text_.line(), "this line begins as those of the boards before it do, and has no whole board");
  }

  // Whether its numbers are a part of a list in brackets that goes over several lines.
  [[nodiscard]] bool isWrapped(const Phrase& phrase, std::string_view text, bool opens, bool closes) const {
    if (phrase.kind != Kind::kNumbers) return false;
    if (!wrapped_.numbers.empty()) return true;
    if (closes || depth_ == 0) return false;
    if (phrase.digits > 0) return phrase.digits < 4 || phrase.rows.empty();
    const bool goesOn = std::ranges::count(text, ',') == std::ssize(phrase.numbers);
    return phrase.rows.empty() && (opens || goesOn) && phrase.numbers.size() > 2;
  }

  void takeWrapped() {
    const Pending list = std::exchange(wrapped_, {});
    std::string text = "[";
    for (const std::int64_t number : list.numbers) text += std::to_string(number) + " ";
    takePhrase(parsePhrase(text));
  }

  void takePhrase(Phrase phrase) {
    const std::size_t count = phrase.numbers.size();
    if (phrase.kind == Kind::kNothing) return;
    if (phrase.kind == Kind::kWords) {
      endAll();
      noteOtherLine(text_.line());
    } else if (phrase.kind == Kind::kRows || isRow(phrase)) {
      takeRows(std::move(phrase.rows));
    } else if (phrase.kind != Kind::kNumbers || count == 2) {
      takePairs(phrase);
    } else if (count > 2 || areDigitsOfColumns(phrase)) {
      takeColumns(count > 2 ? phrase.numbers : digitsOf(phrase));
    } else {
      grid_.end();
      endPairs();
      lone_.add(phrase.numbers, text_.line());
    }
  }

  // For numbers that could also be a row of a grid: 0 and 1, and perhaps a label.
  [[nodiscard]] bool isRow(const Phrase& phrase) const {
    if (phrase.kind != Kind::kNumbers || phrase.rows.empty()) return false;
    const Row& row = phrase.rows[0];
    if (grid_.isUnderWay()) return true;
    if (row.style == Row::Style::kCells) {  // or numbers, in a spreadsheet that has more columns
      const bool mayBeRow =
          row.squares.find('1') != std::string::npos || (phrase.digits > 0 && !reading_.wantsSolutions);
      return mayBeRow && phrase.numbers.size() <= 2 && std::ranges::count(row.squares, ' ') > 1 &&
             shape_ != Shape::kColumns && lone_.numbers.size() < 2;
    }
    if (row.squares.size() > 2)
      return shape_ != Shape::kColumns &&
             (row.squares.size() > 4 || row.squares.find(Row::kLabel) == std::string::npos);
    // Two digits are a pair or a number, unless they begin a file that needs to be a grid.
    const bool needsGrid =
        !reading_.wantsSolutions && !reading_.size && lone_.numbers.empty() && pairs_.numbers.empty();
    return row.squares.size() == 2 && needsGrid;
  }

  void takeRows(std::vector<Row> rows) {
    if (!grid_.isUnderWay()) unfold(rows);
    for (Row& row : rows) {
      row.line = text_.line();
      if (!row.mayBeRule) head_ = {};
      if (row.style == Row::Style::kSigns || !row.mayBeRule || arePairsWhole()) endPairs();
      endLoneNumbers(true);
      grid_.add(std::move(row));
    }
  }

  void takePairs(const Phrase& phrase) {
    const Shape shape = phrase.kind == Kind::kSquares ? Shape::kSquares : Shape::kPairs;
    grid_.end();
    endHead();
    endLoneNumbers(true);
    if (shape != pairsShape_) endPairs();
    pairsShape_ = shape;
    pairs_.add(phrase.numbers, text_.line());
    largestInPairs_ = std::max(largestInPairs_, std::ranges::max(phrase.numbers));
    pairsOnLine_ += phrase.numbers.size() / 2;
  }

  // "1 2 3 4" is no solution, but next to a grid it is the labels of the columns.
  void takeColumns(const Numbers& columns) {
    // A table has such a head too, and then each line has its own number first. Two wrong boards look the
    // same, so only the first board can begin a table: it is the one whose form is told.
    if (columns.size() == head_.numbers.size() + 1 && (boards_ == 0 || head_.numbers.size() == tableWidth_))
      tableWidth_ = std::exchange(head_, {}).numbers.size();
    if (columns.size() == tableWidth_ + 1) {
      ReadBoard read = fromColumns(std::span(columns).subspan(1), text_.line());
      read.form.isInTable = true;
      return give(std::move(read));
    }
    grid_.end();
    endHead();
    endPairs();
    endLoneNumbers(true);
    if (!std::ranges::is_sorted(columns) || !isPermutation(columns))
      return give(fromColumns(columns, text_.line()));
    if (boards_ == 0 || shape_ != Shape::kGrid) head_.add(columns, text_.line());
  }

  static Numbers digitsOf(const Phrase& phrase) {
    Numbers digits(phrase.digits);
    std::int64_t number = phrase.numbers[0];
    for (std::size_t i = digits.size(); i-- > 0; number /= 10) digits[i] = number % 10;
    return digits;
  }

  // As "15863724", and not a total.
  [[nodiscard]] bool areDigitsOfColumns(const Phrase& phrase) const {
    const auto digits = static_cast<int>(phrase.digits);
    const bool isCutShort = boards_ > 0 && shape_ == Shape::kColumns && digits == 3 && lastSize_ == 4;
    if ((digits < 4 && !isCutShort) || digits > 10 || phrase.numbers[0] < 0 ||
        (boards_ > 0 && phrase.numbers[0] == boards_))
      return false;
    if (boards_ > 0 && shape_ == Shape::kColumns && lastSize_ <= 10) return true;
    return lone_.numbers.size() <= 1 && boards_ == 0 &&
           (digits > 5 || std::ranges::max(digitsOf(phrase)) <= digits) &&
           (digits >= 6 || phrase.numbers[0] % 100 != 0);
  }

  void takeBlankLine() {
    grid_.pause();
    if (arePairsWhole()) endPairs();
    endLoneNumbers(false);
  }

  void endLine() {
    if (std::exchange(pairsOnLine_, 0) > 1 && depth_ == 0) endPairs();
  }

  void endAll() {
    grid_.end();
    endHead();
    endPairs();
    endLoneNumbers(false);
  }

  void endHead() {
    if (const Pending head = std::exchange(head_, {}); !head.numbers.empty())
      give(fromColumns(head.numbers, head.line));
  }

  // Until they have as many queens as lines, an empty line among pairs is only a gap.
  [[nodiscard]] bool arePairsWhole() const {
    const std::int64_t queens = std::ssize(pairs_.numbers) / 2;
    return queens >= 4 && queens >= largestInPairs_;
  }

  void endPairs() {
    largestInPairs_ = 0;
    Pending pairs = std::exchange(pairs_, {});
    if (pairs.numbers.empty()) return;
    const std::optional<int> size = reading_.wantsSolutions ? std::nullopt : size_ ? size_ : reading_.size;
    ReadBoard read = fromPairs(std::move(pairs.numbers), pairsShape_, size, pairs.line);
    if (!reading_.wantsSolutions && !size && std::ssize(read.board.queens) != read.board.size) {
      failAtLine(pairs.line, "a list of queens does not say how large its board is; give N too");
    }
    give(std::move(read));
  }

  // Numbers on lines of their own are each row's column. One or two are a size or a total.
  void endLoneNumbers(bool isBeforeBoard) {
    const Pending lone = std::exchange(lone_, {});
    std::span<const std::int64_t> numbers = lone.numbers;
    if (numbers.empty()) return;
    const std::int64_t largest = std::ranges::max(numbers);
    if (largest <= 1 && !isBeforeBoard && (boards_ == 0 || lastSize_ == 1) &&
        (numbers.size() == 1 || std::ranges::count(numbers, 0) == 0)) {
      for (std::size_t i = 0; i < numbers.size(); ++i) giveOneSquare(numbers[i], lone.line + i);
      return;
    }
    if (numbers.size() <= 2) {
      if (numbers[0] > 0 && numbers[0] <= Board::kMaxSize) size_ = static_cast<int>(numbers[0]);
      for (std::size_t i = 0; i < numbers.size(); ++i) noteOtherLine(lone.line + i);
      return;
    }
    if (!isPermutation(numbers) && numbers[0] + 1 == std::ssize(numbers) && numbers.size() > 4)
      numbers = numbers.subspan(1);
    const std::size_t width = largest + (std::ranges::count(numbers, 0) > 0 ? 1 : 0);
    const std::size_t size = width >= 4 && numbers.size() % width == 0 ? width : numbers.size();
    for (std::size_t at = 0; at < numbers.size(); at += size)
      give(fromColumns(numbers.subspan(at, size), lone.line + at));
  }

  void giveOneSquare(std::int64_t number, std::size_t line) {
    give(number == 0 && !reading_.wantsSolutions ? ReadBoard{{1}, {}, line}
                                                 : fromColumns({&number, 1}, line));
  }

  void noteOtherLine(std::size_t line) {
    if (std::exchange(lastOther_, line) == line) return;
    if (others_.count++ == 0) others_.first = line;
  }

  void give(ReadBoard read) {
    ++boards_;
    shape_ = read.form.shape;
    lastSize_ = read.board.size;
    take_(read);
  }

  Cutter text_;
  const Reading& reading_;
  const BoardTaker& take_;
  std::ptrdiff_t depth_ = 0;  // of square brackets
  GridReader grid_;
  Pending head_;  // numbers in order, which may label the next grid's columns
  std::size_t tableWidth_ = 0;
  std::string label_;  // the pattern of the last that stood before a board or a row
  Pending wrapped_;    // of a list whose bracket is still open
  Pending lone_;
  Pending pairs_;
  Shape pairsShape_ = Shape::kPairs;
  std::size_t pairsOnLine_ = 0;
  std::int64_t largestInPairs_ = 0;
  std::optional<int> size_;  // that a line has stated
  std::int64_t boards_ = 0;
  Shape shape_ = Shape::kGrid;  // of the last board
  int lastSize_ = 0;
  OtherLines others_;
  std::size_t lastOther_ = 0;
};

}  // namespace

OtherLines readBoards(ByteSource source, const Reading& reading, const BoardTaker& take) {
  return Reader(std::move(source), reading, take).run();
}

}  // namespace nqueens
