#include "core/formats/read/boards.h"

#include <algorithm>
#include <utility>

#include "core/formats/read/grid.h"
#include "core/formats/read/lists.h"

namespace nqueens {
namespace {

using Kind = Phrase::Kind;

bool isWholeSolution(const ReadBoard& read) {
  return !read.fault && read.board.size >= 4 && std::ssize(read.board.queens) == read.board.size &&
         !findConflict(read.board);
}

Numbers digitsOf(const Phrase& phrase) {
  Numbers digits(phrase.digits);
  std::int64_t number = phrase.digits > 0 ? phrase.numbers[0] : 0;
  for (std::size_t i = digits.size(); i-- > 0; number /= 10) digits[i] = number % 10;
  return digits;
}

// What else a list may well be that is wrong as columns.
const char* otherReading(NumberSpan numbers, const Reading& reading) {
  const auto n = std::ssize(numbers);
  std::vector<Entry> pairs;
  for (std::int64_t i = 0; i + 1 < n; i += 2) pairs.push_back({{numbers[i], numbers[i + 1]}});
  if (std::ranges::count_if(numbers, [n](std::int64_t x) { return x < -1 || x > n + 1; }) > 1)
    return "bit masks, numbers of squares or a SAT solver's model, to be turned into columns";
  if (!reading.wantsSolutions && std::ranges::count(numbers, 0) > 1)
    return "columns with 0 in place of -1 for no queen";
  if ((numbers[0] <= 1 ? numbers[0] >= 0 : numbers[0] == n - 1) && !isPermutation(numbers) &&
      isWholeSolution(fromColumns(numbers.subspan(1), 0)))
    return "columns after a size or an index, to be taken out";
  return n % 2 == 0 && isWholeSolution(fromEntries(pairs)) ? "pairs, for --as pairs" : nullptr;
}

class Reader {
 public:
  Reader(ByteSource source, const Reading& reading, const BoardTaker& take)
      : reading_(reading), take_(take), phrases_(std::move(source), reading, other_) {}

  // file = {grid | pairs | columns | lone numbers | empty list | other text}
  OtherLines readFile() {
    for (const Phrase* next = nullptr; (next = &phrases_.peek())->kind != Kind::kEnd;) {
      if (next->kind >= Kind::kNumbers) boardDepth_ = std::max(boardDepth_, next->depth);
      if (isRow(*next)) {
        readRows();
      } else if (isNamedHead(*next)) {
        phrases_.take();
      } else if (isPairs(*next)) {
        readPairs();
      } else if (next->kind == Kind::kNumbers) {
        columnsOf(*next).size() > 1 ? readColumns() : readLoneNumbers();
      } else if (const Phrase phrase = phrases_.take(); phrase.kind == Kind::kEmptyList) {
        emptyLists_.push_back({phrase.depth, phrase.line});
        if (emptyLists_.size() > 2) emptyLists_.erase(std::ranges::min_element(emptyLists_));
      }
    }
    reading_.wantsSolutions ? endSolutions() : endSingleBoard();
    return other_.lines;
  }

 private:
  // Numbers may be a row too: 0 and 1, and perhaps a label.
  [[nodiscard]] bool isRow(const Phrase& phrase) const {
    if (phrase.rows.empty() || phrase.kind == Kind::kRows) return !phrase.rows.empty();
    const Row& row = phrase.rows[0];
    const std::size_t size = row.width();
    if (reading_.shape) return reading_.shape == Shape::kGrid && size > 1;
    const bool hasLabel = row.squares.find(Row::kLabel) != kNpos;
    if (lastShape_ == Shape::kColumns &&
        (hasLabel || std::ranges::count(row.squares, '1') != 1 || row.signs() < size))
      return false;
    if (row.style == Row::Style::kCells) {  // They may be numbers, in a spreadsheet that has more columns.
      const bool mayBeRow = row.squares.find('1') != kNpos || (phrase.digits > 0 && !reading_.wantsSolutions);
      return mayBeRow && (row.signs() <= 2 || !hasLabel) && size > row.signs() + 1;
    }
    // Two digits are a pair or a number, unless they begin a file that needs to be a grid.
    const bool mayBePair = reading_.wantsSolutions || reading_.size || other_.size || other_.roleLine > 0;
    if (size == 2) return !mayBePair && phrase.label.empty() && !other_.hasBoardBegun;
    return size > 4 || (size > 2 && !hasLabel);
  }

  [[nodiscard]] bool isPairs(const Phrase& phrase) const {
    const std::size_t count = phrase.numbers.size();
    if (phrase.kind != Kind::kNumbers) return count > 0;
    return reading_.shape == Shape::kPairs ? count % 2 == 0 : count == 2 && reading_.shape != Shape::kColumns;
  }

  // A table's head "c1,c2,c3" has the form of squares, on one file and with ranks in order.
  bool isNamedHead(const Phrase& phrase) {
    bool isHead = phrase.kind == Kind::kSquares && phrase.numbers.size() >= 6 && phrase.numbers[0] <= 1;
    for (std::size_t i = 2; i < phrase.numbers.size() && isHead; ++i)
      isHead = phrase.numbers[i] - phrase.numbers[i - 2] == (i % 2 == 0);
    const Phrase& next = phrases_.peek(isHead ? 1 : 0);
    return isHead && !other_.isRoleNamed &&
           (isRow(next) || (next.kind == Kind::kNumbers && 2 * next.numbers.size() >= phrase.numbers.size()));
  }

  // The phrase's numbers, or the digits of one such as 15863724 that is no total and no size.
  Numbers columnsOf(const Phrase& phrase) {
    const std::size_t count = phrase.digits;
    const std::int64_t number = phrase.numbers[0];
    if (count < 3 || count > 10 || number < 0 || (number == boards_ && phrase.label.empty()))
      return phrase.numbers;
    Numbers digits = digitsOf(phrase);
    const Numbers next = boards_ == 0 ? digitsOf(phrases_.peek(1)) : Numbers();
    if (next.size() >= 4 && next.size() <= count + 1 && isPermutation(next)) return digits;
    if (count == 3) return isAfterDigits_ && lastSize_ == 4 ? digits : phrase.numbers;
    const bool isLikely =
        count > 5 || (std::ranges::max(digits) <= std::ssize(digits) + 1 && number % 100 != 0);
    const bool areColumns = isAfterDigits_ || (boards_ == 0 && isLikely) || !phrase.label.empty();
    return areColumns || isPermutation(digits) ? digits : phrase.numbers;
  }

  // The labels of a grid's or a table's columns, such as "1 2 3 4", are a wrong board too.
  bool isHead(const Phrase& phrase) {
    const Numbers columns =
        phrase.kind == Kind::kNumbers && !phrase.isEnclosed ? columnsOf(phrase) : Numbers();
    return columns.size() > 2 && std::ranges::is_sorted(columns) && isPermutation(columns) &&
           std::ranges::none_of(phrase.label, isDigit) && reading_.shape != Shape::kColumns;
  }

  // grid = rows [head]
  void readRows() {
    Reading reading = reading_;
    if (other_.size) reading.size = other_.size;
    const std::int64_t before = boards_;
    for (ReadBoard& read : readGrid(phrases_, std::bind_front(&Reader::isRow, this), reading)) give(read);
    if (boards_ > before && !phrases_.peek().isAfterGap && isHead(phrases_.peek())) phrases_.take();
  }

  // columns = head grid | [head] list. In a table each list has its own number first. Two wrong boards look
  // the same, so only the first board can begin a table: it is the one whose form is told.
  void readColumns() {
    const Numbers columns = columnsOf(phrases_.peek());
    const bool mayBeHead = isHead(phrases_.peek()) && (tableWidth_ == 0 || columns.size() == tableWidth_);
    const Phrase phrase = phrases_.take();
    if (mayBeHead) {
      const auto isBlank = [&](const Phrase& next) { return isRow(next) && next.rows.back().isBlank; };
      std::size_t ahead = 0;
      while (ahead < columns.size() && isBlank(phrases_.peek(ahead))) ++ahead;
      const Phrase& next = phrases_.peek(ahead);
      if (next.numbers.size() == columns.size() + 1 && !isRow(next) && (boards_ == 0 || tableWidth_ > 0))
        return void(tableWidth_ = columns.size());
      if (isRow(next) || ahead == columns.size()) {
        const bool hasLabels = isRow(next) && next.rows.back().width() > columns.size();
        if (!phrases_.peek().isAfterGap || hasLabels || reading_.shape) return;
        failAtLine(phrase.line,
                   "this is either a grid's head or a wrong board; give --as grid for the first");
      }
    }
    const bool isInTable = tableWidth_ > 0 && !phrase.isEnclosed;
    giveColumns(std::span(columns).subspan(isInTable ? 1 : 0), phrase.line, isInTable);
    isAfterDigits_ = phrase.digits > 0;
  }

  // lone numbers = [size] {column} | size or index or total. A 1 x 1 board is only what can be nothing else.
  void readLoneNumbers() {
    const Phrase first = phrases_.take();
    Numbers all = first.numbers;
    const auto goesOn = [&](const Phrase& next) {
      if (next.digits == 0 || next.isAfterGap || !next.label.empty() || !first.label.empty()) return false;
      return all.size() > 1 || (!isRow(next) && columnsOf(next).size() == 1);
    };
    while (goesOn(phrases_.peek())) all.push_back(phrases_.take().numbers[0]);
    NumberSpan numbers = all;
    if (all.size() > 2) {
      if (!isPermutation(all) && all[0] + 1 == std::ssize(all) && all.size() > 4)
        numbers = numbers.subspan(1);
      const std::size_t size = lengthOfEach(numbers, numbers.size());
      for (std::size_t at = 0; at < numbers.size(); at += size)
        giveColumns(numbers.subspan(at, size), first.line + at);
      return;
    }
    while (phrases_.peek().kind == Kind::kEndOfList) phrases_.take();
    const bool isLast = phrases_.peek().kind == Kind::kEnd;
    const bool isAll = isLast && boards_ == 0 && entries_.empty() && all.size() == 1;
    if (isAll && all[0] == 0 && !reading_.wantsSolutions) return give({{1}, {}, first.line});
    const bool isIndex = boards_ == 0 || all[0] == boards_ || (all[0] == boards_ + 1 && !isLast);
    const bool isSure = first.isEnclosed || reading_.shape || (all[0] == 1 && other_.lines.count == 0);
    const bool isStated = other_.size == 1 && phrases_.peek().kind <= Kind::kText;
    if ((isAll && isSure) || (first.isEnclosed && !isIndex) || isStated || !first.label.empty())
      return giveColumns(all, first.line);
    for (std::size_t i = 0; i < all.size(); ++i) other_.takeNumber(all[i], first.line + i);
  }

  // Several boards of one size may follow each other without a break.
  static std::size_t lengthOfEach(NumberSpan numbers, std::size_t queens) {
    const std::size_t size = std::ranges::max(numbers) + (std::ranges::count(numbers, 0) > 0 ? 1 : 0);
    return size >= 4 && queens % size == 0 ? size : queens;
  }

  // pairs = {pair} | {square}. They end at their bracket, or with a line that has several. A gap ends only a
  // list that has as many queens as rows.
  void readPairs() {
    std::int64_t largest = 0;
    for (std::size_t count = 0, onLine = 0;;) {
      const Phrase phrase = phrases_.take();
      if (count == 0 && !entries_.empty() && !other_.isRoleNamed && !reading_.shape)
        failAtLine(phrase.line, "a second board begins here; to join it, put 'queens:' or 'blocked:' first");
      const bool areSquares = phrase.kind == Kind::kSquares;
      const bool swaps =
          other_.isColumnFirst && other_.role != Role::kDiagonals && phrase.kind < Kind::kNamedPairs;
      const std::optional<int> first = areSquares ? 1 : other_.listFirst ? other_.listFirst : other_.first;
      const Shape shape = areSquares ? Shape::kSquares : Shape::kPairs;
      for (auto at = phrase.numbers.begin(); at != phrase.numbers.end(); at += 2, ++count, ++onLine)
        entries_.push_back({{at[swaps], at[!swaps]}, phrase.line, shape, other_.role, first});
      if (other_.role == Role::kUnknown || other_.role == Role::kDoubtful)
        other_.doubt(other_.roleLine, kRoleInDoubt);
      other_.hasBoardBegun = true;
      largest = std::max(largest, std::ranges::max(phrase.numbers));
      const bool isWhole = std::cmp_greater_equal(count, std::max<std::int64_t>(4, largest));
      const bool stopsAtGap =
          reading_.wantsSolutions ? isWhole : phrase.depth == 0 && (isWhole || other_.role == Role::kBlocked);
      while (!stopsAtGap && isGap(phrases_.peek())) phrases_.take();
      const Phrase& next = phrases_.peek();
      if (stopsAtGap && next.isAfterGap) other_.isRoleNamed = false;
      if (!isPairs(next) || (next.kind == Kind::kSquares) != areSquares || (stopsAtGap && next.isAfterGap))
        break;
      if (next.line != phrase.line && std::exchange(onLine, 0) > 1 && phrase.depth == 0) break;
    }
    if (!reading_.wantsSolutions) return;
    if (!phrases_.peek().isAfterGap && phrases_.peek().numbers == Numbers{largest + 1})
      other_.doubtfulSizes = {2, largest + 1};
    const std::vector<Entry> all = std::exchange(entries_, {});
    const std::int64_t least =
        std::ranges::min(all, {}, [](const Entry& entry) { return entry.lines[0]; }).lines[0];
    const std::size_t size = lengthOfEach(Numbers{least, largest}, all.size());
    for (std::size_t at = 0; at < all.size(); at += size) give(fromEntries(std::span(all).subspan(at, size)));
  }

  [[nodiscard]] bool isGap(const Phrase& phrase) const {
    const bool isBlank =
        phrase.kind == Kind::kRows && phrase.rows[0].isBlank && phrase.rows[0].style != Row::Style::kSigns;
    return isBlank || phrase.kind == Kind::kCloser ||
           (phrase.kind == Kind::kText && phrase.label.empty() && !reading_.wantsSolutions);
  }

  // "[]" is a list of no solutions, and "[[]]" has the one of size 0. Any other empty list may have been a
  // board.
  void endSolutions() {
    if (emptyLists_.empty()) return;
    const auto [depth, line] = std::ranges::max(emptyLists_);
    if (boards_ == 0 && emptyLists_.size() == 1 && depth == 2)
      return give({{0}, {reading_.shape.value_or(Shape::kGrid)}, line});
    if (depth >= (boards_ == 0 ? 2 : boardDepth_))
      failAtLine(line, "an empty list is either a board without its queens or no board at all; take it out");
  }

  // All lists of pairs and squares make one board. A whole solution is queens, whatever it is called.
  void endSingleBoard() {
    const std::optional<int> size = other_.size ? other_.size : reading_.size;
    const auto diagonals = std::ranges::count(entries_, Role::kDiagonals, &Entry::role);
    if (other_.diagonals.value_or(diagonals) != diagonals)
      throw InvalidInput(fmt::format("numdiags is {}, but diags has {}; to take fewer, use --diagonals",
                                     *other_.diagonals, diagonals));
    if (!entries_.empty()) {
      if (other_.role == Role::kDoubtful) other_.doubt(other_.roleLine, kRoleInDoubt);
      ReadBoard read = fromEntries(entries_, size);
      if (!size && std::ssize(read.board.queens) != read.board.size)
        failAtLine(read.line, "a list of queens does not say how large its board is; give N too");
      read.form.isColumnFirst = other_.isColumnFirst;
      give(read);
    } else if (boards_ == 0 && other_.size && other_.endsInStatement) {
      give({{*size}, {reading_.shape.value_or(Shape::kGrid)}});
    }
    if (boards_ > 0 && other_.size.value_or(lastSize_) != lastSize_)
      failAtLine(other_.sizeLine, "this states the size {}, but the board's is {}", *size, lastSize_);
    const auto& [line, reason] = other_.firstDoubt;
    if (!isLastWhole_ && line != kNpos) failAtLine(line, "{}", reason);
  }

  void giveColumns(NumberSpan columns, std::size_t line, bool isInTable = false) {
    ReadBoard read = fromColumns(columns, line, other_.first);
    read.form.isInTable = isInTable;
    const bool mayAsk = boards_ == 0 && !reading_.shape && !isInTable;
    const char* other = mayAsk && !isWholeSolution(read) ? otherReading(columns, reading_) : nullptr;
    if (mayAsk && other_.isColumnFirst) other = "each column's row, as its heading says";
    if (other != nullptr)
      failAtLine(line, "this is either each row's column, for --as columns, or {}", other);
    give(std::move(read));
  }

  // Holds a board against what the other text has said of it.
  void give(ReadBoard read) {
    const Form& form = read.form;
    const int size = read.board.size;
    if (reading_.shape.value_or(form.shape) != form.shape)
      failAtLine(read.line, "this has the shape '{}', against --as",
                 kShapeNames[static_cast<int>(form.shape)]);
    const bool hasUnnamedQueens = form.shape == Shape::kColumns || form.queenSigns.find('1') != kNpos;
    if (hasUnnamedQueens && other_.role >= (reading_.shape ? Role::kBlocked : Role::kDoubtful))
      failAtLine(other_.roleLine, kRoleInDoubt);
    read.isSizeStated = other_.size.has_value();
    if (reading_.wantsSolutions && other_.size.value_or(size) != size)
      read.fault = fmt::format("its size is {}, but line {} states {}", size, other_.sizeLine, *other_.size);
    const auto [least, most] = std::exchange(other_.doubtfulSizes, {});
    const bool isAgreed = least + 1 == size && most == size + 1;
    if (size >= least && size <= most && !isAgreed && least != boards_)
      read.doubt = "a number before it may be its size";
    ++boards_;
    isLastWhole_ = !reading_.wantsSolutions && isWholeSolution(read);
    other_.hasBoardBegun = true;
    isAfterDigits_ = false;
    lastShape_ = form.shape;
    lastSize_ = size;
    take_(read);
  }

  const Reading& reading_;
  const BoardTaker& take_;
  OtherText other_{reading_};
  Phrases phrases_;
  std::int64_t boards_ = 0;
  Shape lastShape_ = Shape::kGrid;
  int lastSize_ = 0;
  bool isLastWhole_ = false;
  bool isAfterDigits_ = false;
  std::size_t tableWidth_ = 0;
  std::vector<Entry> entries_;
  std::ptrdiff_t boardDepth_ = 0;  // the most square brackets around any board
  std::vector<std::pair<std::ptrdiff_t, std::size_t>> emptyLists_;  // the two deepest, with their lines
};

}  // namespace

OtherLines readBoards(ByteSource source, const Reading& reading, const BoardTaker& take) {
  return Reader(std::move(source), reading, take).readFile();
}

ReadBoard parseBoardFile(std::string_view bytes, const Reading& reading) {
  std::optional<ReadBoard> only;
  readBoards(fromMemory(bytes), reading, [&](ReadBoard& read) {
    if (read.fault) failAtLine(read.line, "{}", *read.fault);
    if (only) failAtLine(read.line, "a second board begins here, or the first has too many rows");
    only = std::move(read);
  });
  if (!only)
    throw InvalidInput("there is no board in it; give a grid, a list of queens or a CSPLib parameter file");
  requireValid(only->board);
  return std::move(*only);
}

}  // namespace nqueens
