#include "core/formats/read/grid.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace nqueens {
namespace {

using Style = Row::Style;

// Filling rows up takes memory that the file did not.
constexpr std::size_t kMostFilledRows = 10'000;

// Whether a blank row may belong to the same grid as another row.
bool isLike(const Row& blank, const Row& other) {
  const bool mayBeOfAnyStyle = blank.style != Style::kSpaces && other.squares.find_first_of("._-0 ") == kNpos;
  return blank.width() == other.width() && (blank.style == other.style || mayBeOfAnyStyle);
}

// In a solution that is drawn with any two signs but a queen's, the rarer is the queen. Else it is 0.
char guessQueen(std::span<const Row> rows) {
  std::string all;
  for (const Row& row : rows) {
    if (row.queens() > 0) return 0;
    all += row.squares;
  }
  const char other = charAt(all, all.find_first_not_of(all[0]));
  const char rarer = 2 * std::ranges::count(all, other) < std::ssize(all) ? other : all[0];
  return other != 0 && rarer != ' ' && all.find_first_not_of(std::string{all[0], other}) == kNpos ? rarer : 0;
}

// Whether the sign is only the paint of one colour's squares.
bool isColour(char sign, std::span<const Row> rows) {
  const std::size_t n = rows.size();
  std::size_t counts[2] = {};
  for (std::size_t i = 0; i < n * n; ++i)
    counts[(i / n + i % n) % 2] += rows[i / n].squares[i % n] == sign ? 1 : 0;
  return n >= 4 && std::min(counts[0], counts[1]) == 0 && 2 * (counts[0] + counts[1] + n) >= n * n;
}

// A grid's rows from `first_` up to `end_` are those from the first to the last that is not blank. A
// solution's rows are loose where its open squares have no sign: they may then end at their queens, or have
// more empty squares than the board.
class Grid {
 public:
  explicit Grid(const Reading& reading) : reading_(reading) {}

  void gather(Phrases& phrases, const std::function<bool(const Phrase&)>& isRow) {
    std::map<std::size_t, std::size_t> blanks;  // how many blank rows of each width are above the grid
    bool isBroken = false;                      // A blank line or row has come since the last other row.
    bool isDoubleSpaced = false;
    while (end_ > 0 ? !phrases.peek().rows.empty() : isRow(phrases.peek())) {
      const Row& next = phrases.peek().rows.back();
      const bool isGap = next.isBlank && next.style != Style::kSigns && !next.isFramed && end_ > 0 &&
                         !isLike(next, rows_[first_]);
      const bool isAfterGap = phrases.peek().isAfterGap || isGap;
      hasGap_ |= isAfterGap && !isGap;
      isBroken |= isAfterGap;
      isDoubleSpaced |= isAfterGap && height() == 1;
      if (end_ > 0 && isWhole(next, isAfterGap, isBroken && !isDoubleSpaced)) break;
      Row row = phrases.takeRow();
      if (!row.isBlank) {
        add(std::move(row));
        isBroken = false;
      } else if (end_ == 0 || isLike(row, rows_[first_])) {
        const std::size_t width = row.width();
        const std::size_t square = std::max<std::size_t>(4, row.style == Style::kSpaces ? width / 4 : width);
        if (end_ == 0 && reading_.wantsSolutions && (width >= 4 || row.signs() > 0) &&
            ++blanks[width] == square)
          failAtLine(row.line, "these blank rows are an empty board or decoration; take them out");
        isBroken |= row.style == Style::kCells;
        rows_.push_back(std::move(row));
      }
    }
  }

  std::vector<ReadBoard> boards(Phrases& phrases) {
    if (end_ == 0) {  // blank rows alone are an empty board where they make a square
      std::erase_if(rows_, [](const Row& row) { return row.style == Style::kSpaces; });
      if (reading_.wantsSolutions || rows_.size() < 2 || rows_.size() != width() || !isEven()) return {};
      return {boardOf(rows_, 0)};
    }
    dropLabels();
    isLoose() ? fitToRows() : fitToSize();
    const std::size_t n = width();
    const std::span<const Row> rows = rows_;
    // Solutions that stand side by side have a queen each in every row.
    const std::size_t size =
        rows[first_].hasGap && isEven() ? n / std::max<std::size_t>(1, rows[first_].queens()) : n;
    if (reading_.wantsSolutions && size >= 4 && size < n && n % size == 0 && height() % size == 0) {
      std::vector<ReadBoard> all;
      for (std::size_t at = 0; at < height() / size * n; at += size)
        all.push_back(boardOf(rows.subspan(first_ + at / n * size, size), at % n));
      return all;
    }
    if (n == 0 || !isEven() || rows.size() < n || height() > n) {
      if (phrases.peek().kind == Phrase::Kind::kText) phrases.take();  // it may be a row with a slip
      const char* advice = rows.size() == 1 ? "; if it is no grid, give --as" : "";
      if (hasEmptySquares() && !isLoose() && !reading_.size) advice = "; if only empty cells differ, give N";
      failAtLine(rows.back().line, "the grid is not square: it is {} wide, and has {}{}", n,
                 counted(rows.size(), "row"), advice);
    }
    const std::size_t top = end_ - std::min(end_, n);
    if (!reading_.wantsSolutions && top != std::min(first_, rows.size() - n))
      failAtLine(rows[0].line, "the grid is {} wide and has {} rows; take some out", n, rows.size());
    return {boardOf(rows.subspan(top, n), 0)};
  }

 private:
  [[nodiscard]] std::size_t height() const { return end_ - first_; }
  [[nodiscard]] std::size_t width() const { return rows_[first_].width() - hasLabels_[0] - hasLabels_[1]; }
  [[nodiscard]] bool hasEmptySquares() const { return rows_[first_].style != Style::kSigns; }
  [[nodiscard]] bool isLoose() const { return reading_.wantsSolutions && hasEmptySquares(); }
  [[nodiscard]] bool isEven() const {
    return std::ranges::adjacent_find(rows_, std::not_equal_to(), &Row::width) == rows_.end();
  }

  // Whether the grid ends before the row `next`.
  [[nodiscard]] bool isWhole(const Row& next, bool isAfterGap, bool isBroken) const {
    const bool hasSpaces = isLoose() && rows_[first_].style == Style::kSpaces;
    const bool mayGrow = hasSpaces && next.style == Style::kSpaces && width() < 4 && !isAfterGap;
    if (!isRagged_ && !mayGrow && rows_.size() - (isAfterGap ? 0 : first_) >= width()) return true;
    return isLoose() && isBroken && !next.isBlank &&
           (hasSpaces || (height() >= 4 && right_ - left_ < height() + hasLabels_[0]));
  }

  void add(Row row) {
    if (end_ == 0) {
      std::erase_if(rows_, [&](const Row& blank) { return !isLike(blank, row); });
      first_ = rows_.size();
    } else if (const Row& top = rows_[first_]; row.width() != top.width()) {
      // A row without an open square does not show whether its spaces and empty cells are squares.
      if (top.style == Style::kSigns) std::erase(row.squares, ' ');
      if (row.width() < top.width() && row.style == Style::kSigns) {
        for (Row& earlier : rows_) std::erase(earlier.squares, ' '), earlier.style = Style::kSigns;
      }
      isRagged_ |= row.width() != top.width();
      if (isRagged_ && !(isLoose() && row.style != Style::kSigns))
        failAtLine(row.line, "this row has {}, but the first row has {}", counted(row.width(), "square"),
                   top.width());
    }
    hasLabels_[0] |= row.squares.starts_with(Row::kLabel);
    hasLabels_[1] |= row.width() > 1 && row.squares.ends_with(Row::kLabel);
    left_ = std::min(left_, row.squares.find_first_not_of(' '));
    right_ = std::max(right_, row.squares.find_last_not_of(' '));
    rows_.push_back(std::move(row));
    end_ = rows_.size();
  }

  // A label of 0 or 1 was taken for a square until another row showed that there are labels.
  void dropLabels() {
    for (const int side : {1, 0}) {
      if (!std::exchange(hasLabels_[side], false)) continue;
      left_ = 0, right_ -= right_ > 0 ? 1 : 0;
      for (Row& row : rows_) {
        const std::size_t at = side == 0 ? 0 : row.width() - 1;
        const char sign = charAt(row.squares, at);
        if (sign == 0 || (!row.isBlank && sign != Row::kLabel && !isDigit(sign)))
          failAtLine(row.line, "other rows of this grid have a label, and this one has none");
        row.squares.erase(at, 1);
      }
    }
  }

  // Cuts or fills loose rows up to their number. Spaces may also stand before and between the squares.
  void fitToRows() {
    const Row top = rows_[first_];
    std::size_t step = top.style == Style::kSpaces && right_ - left_ >= height() ? 0 : 1;
    for (const Row& row : rows_) {
      for (std::size_t i = 0; i < row.width() && step != 1; ++i)
        step = row.squares[i] != ' ' ? std::gcd(step, i - left_) : step;
    }
    const std::size_t cells = (top.width() - left_ % step + step - 1) / step;
    const bool isExact = top.style == Style::kCells && top.isFramed;
    const bool takesAll = !isRagged_ && (isExact || rows_.size() >= cells);
    const bool mayShrink = (right_ - left_) / step < height() && height() > 1;
    if (takesAll && !isExact && mayShrink && cells > height() && height() >= 4 && !reading_.shape)
      failAtLine(top.line,
                 "this is either a grid of {} with empty lines beside it, or with --as grid one of {}",
                 height(), cells);
    const std::size_t size = takesAll ? cells : height();
    if (!isRagged_ && cells == size + 1 && step == 1 && top.signs() == 1)
      doubt_ = "it has one column more than it has rows";
    if (takesAll || mayShrink) resize(size, takesAll || right_ / step < size ? left_ % step : left_, step);
  }

  // A spreadsheet may be saved without its last empty rows and columns, or with more.
  void fitToSize() {
    const std::size_t size = reading_.size.value_or(0);
    const bool hasSigns = std::ranges::count(rows_, Style::kSigns, &Row::style) > 0;
    if (hasSigns || rows_.size() > size || right_ >= size || size > kMostFilledRows) return;
    if (rows_.size() < size && hasGap_)
      failAtLine(rows_[first_].line, "a blank line by the grid may be an empty row; write all rows out");
    rows_.resize(size, {.squares = {}, .isBlank = true});
    resize(size, 0, 1);
  }

  void resize(std::size_t size, std::size_t left, std::size_t step) {
    for (Row& row : std::span(rows_).first(size <= kMostFilledRows ? rows_.size() : 0)) {
      const std::string old = std::exchange(row.squares, std::string(size, ' '));
      for (std::size_t i = 0; i < size && left + i * step < old.size(); ++i)
        row.squares[i] = old[left + i * step];
    }
  }

  [[nodiscard]] ReadBoard boardOf(std::span<const Row> rows, std::size_t left) const {
    const auto n = static_cast<int>(rows.size());
    const bool isSolution = reading_.wantsSolutions;
    const char queen = isSolution && !reading_.legend ? guessQueen(rows) : 0;
    const bool isPainted = !isSolution && isColour('@', rows);
    ReadBoard read{.board = {n}, .line = rows[0].line, .doubt = doubt_};
    for (int row = 0; row < n; ++row) {
      for (int column = 0; column < n; ++column) {
        const char sign = rows[row].squares[left + column];
        const Meaning meaning = sign == queen ? Meaning::kQueen : meaningOf(sign);
        const bool isQueen = meaning == Meaning::kQueen;
        if (isQueen || (meaning == Meaning::kBlocked && !isSolution)) {
          (isQueen ? read.board.queens : read.board.blocked).push_back({row, column});
          std::string& signs = isQueen ? read.form.queenSigns : read.form.blockedSigns;
          if (signs.find(sign) == kNpos) signs += sign;
        } else if (meaning == Meaning::kUnsure && !isSolution && !(isPainted && sign == '@')) {
          failAtLine(rows[row].line,
                     "'{0}'{1} could be any kind of square; give --legend 'Q{0}x' or the like", sign,
                     sign == '@' ? ", or a filled circle or box," : "");
        }
      }
    }
    return read;
  }

  const Reading& reading_;
  std::vector<Row> rows_;
  std::size_t first_ = 0;
  std::size_t end_ = 0;
  std::size_t left_ = kNpos;  // the first and the last place that has a sign in any row
  std::size_t right_ = 0;
  bool hasLabels_[2] = {};  // at the left and at the right
  bool isRagged_ = false;
  bool hasGap_ = false;  // One of its rows has a blank line above it.
  const char* doubt_ = nullptr;
};

}  // namespace

// A lone row of k * k squares with k queens is a whole board on one line, and becomes its k rows.
std::vector<ReadBoard> readGrid(Phrases& phrases, const std::function<bool(const Phrase&)>& isRow,
                                const Reading& reading) {
  std::vector<Row>& rows = phrases.peek().rows;
  const std::size_t n = rows.size() == 1 ? rows[0].queens() : 0;
  if (n >= 4 && n * n == rows[0].width() && (reading.wantsSolutions || phrases.peek(1).rows.empty())) {
    const Row all = std::exchange(rows, {})[0];
    for (std::size_t i = n; i-- > 0;) rows.push_back({all.squares.substr(i * n, n), all.line});
  }
  Grid grid(reading);
  grid.gather(phrases, isRow);
  return grid.boards(phrases);
}

}  // namespace nqueens
