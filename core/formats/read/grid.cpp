#include "core/formats/read/grid.h"

#include <algorithm>
#include <numeric>

#include "core/base/text.h"
#include "core/formats/read/text_reader.h"

namespace nqueens {
namespace {

// Filling rows up takes memory that the file did not.
constexpr std::size_t kMostRaggedRows = 10'000;

// In a solution that is drawn with any two signs, the rarer is the queen.
std::optional<char> guessQueen(const std::deque<Row>& rows) {
  std::array<std::size_t, 128> counts{};
  std::string signs;
  for (const Row& row : rows) {
    for (const char c : row.squares) {
      if (meaningOf(c) == Meaning::kQueen) return std::nullopt;
      if (counts[c]++ == 0) signs += c;
    }
  }
  if (signs.size() != 2) return std::nullopt;
  const char rarer = counts[signs[0]] < counts[signs[1]] ? signs[0] : signs[1];
  return meaningOf(rarer) != Meaning::kOpen ? std::optional(rarer) : std::nullopt;
}

// Whether the sign is only the paint of one colour's squares.
bool isColour(char sign, const std::deque<Row>& rows) {
  std::size_t counts[2] = {};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows.size(); ++column)
      counts[(row + column) % 2] += rows[row].squares[column] == sign ? 1 : 0;
  }
  return std::min(counts[0], counts[1]) == 0 &&
         2 * (counts[0] + counts[1] + rows.size()) >= rows.size() * rows.size();
}

void addOnce(std::string& signs, char sign) {
  if (signs.find(sign) == std::string::npos) signs += sign;
}

}  // namespace

bool GridReader::isLike(const Row& row, const Row& sure) const {
  const bool isOfStyle = row.style == sure.style || sure.squares.find_first_of("._-0 ") == std::string::npos;
  return row.squares.size() == sure.squares.size() && isOfStyle &&
         !(reading_.wantsSolutions && row.style == Row::Style::kSpaces);
}

std::size_t GridReader::width() const {
  return rows_[firstSure_.value_or(0)].squares.size() - (hasLabels_[0] ? 1 : 0) - (hasLabels_[1] ? 1 : 0);
}

// A solution's rows may end at their queens, or have more empty squares than the board. Only the number of
// rows then tells its size.
bool GridReader::hasRaggedRows() const {
  return reading_.wantsSolutions && firstSure_ && rows_[*firstSure_].style != Row::Style::kSigns;
}

void GridReader::add(Row row) {
  if (row.mayBeRule && firstSure_) {
    if (hasRaggedRows() && row.style != Row::Style::kSigns) pause();
    if (firstSure_ && !isLike(row, rows_[*firstSure_]))
      return row.style == Row::Style::kSpaces ? pause() : void();
  } else if (!row.mayBeRule && !firstSure_) {
    std::erase_if(rows_, [&](const Row& earlier) { return !isLike(earlier, row); });
    firstSure_ = rows_.size();
  } else if (firstSure_) {
    const Row& sure = rows_[*firstSure_];
    // A row without an open square does not show whether its spaces and empty cells are squares.
    if (row.squares.size() != sure.squares.size() && sure.style == Row::Style::kSigns)
      std::erase(row.squares, ' ');
    if (row.squares.size() < sure.squares.size() && row.style == Row::Style::kSigns) {
      for (Row& earlier : rows_) std::erase(earlier.squares, ' '), earlier.style = Row::Style::kSigns;
    }
    if (row.squares.size() != sure.squares.size() && !(hasRaggedRows() && row.style != Row::Style::kSigns)) {
      failAtLine(row.line, "this row has " + counted(row.squares.size(), "square") +
                               ", but the first row has " + std::to_string(sure.squares.size()));
    }
  }
  hasLabels_[0] |= row.squares.front() == Row::kLabel;
  hasLabels_[1] |= row.squares.back() == Row::kLabel;
  rows_.push_back(std::move(row));
  const auto isAsWide = [&](const Row& other) { return other.squares.size() == rows_.back().squares.size(); };
  if (!firstSure_ || rows_.size() - *firstSure_ != width() || rows_.back().mayBeRule) return;
  if (!hasRaggedRows() || (rows_.back().style == Row::Style::kCells && std::ranges::all_of(rows_, isAsWide)))
    give(*firstSure_);
}

void GridReader::pause() {
  if (!firstSure_) return;
  const auto reaches = [&](const Row& row) {
    return row.squares.find_last_not_of(' ') + 1 <= rows_.size() - *firstSure_;
  };
  const bool isSpaced = rows_[*firstSure_].style == Row::Style::kSpaces;
  if (hasRaggedRows()
          ? (isSpaced && rows_.size() > 1) || std::ranges::all_of(rows_, reaches) || rows_.size() >= width()
          : rows_.size() >= width())
    end();
}

// Cuts or fills the rows up to their number. Spaces may also stand before and between the squares.
void GridReader::fitEmptySquares() {
  while (rows_.back().mayBeRule) rows_.pop_back();
  if (rows_.size() > width() && rows_.size() - *firstSure_ <= width()) {
    const std::size_t extra =
        rows_[*firstSure_].style == Row::Style::kCells ? rows_.size() - width() : *firstSure_;
    rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(extra));
    *firstSure_ -= extra;
  }
  const std::size_t size = rows_.size() + (hasLabels_[0] ? 1 : 0);
  std::size_t left = std::string::npos;
  std::size_t right = 0;
  for (const Row& row : rows_) {
    if (!row.mayBeRule) left = std::min(left, row.squares.find_first_not_of(' '));
    if (!row.mayBeRule) right = std::max(right, row.squares.find_last_not_of(' '));
  }
  if (right < size) left = 0;
  std::size_t step = right - left < size ? 1 : 0;
  for (const Row& row : rows_) {
    for (std::size_t i = 0; i < row.squares.size(); ++i)
      step = row.squares[i] != ' ' ? std::gcd(step, i - left) : step;
  }
  if (hasLabels_[1] || (right - left) / step >= size || size > kMostRaggedRows) return;
  for (Row& row : rows_) {
    std::string squares(size, ' ');
    for (std::size_t i = 0; i < size && left + i * step < row.squares.size(); ++i)
      squares[i] = row.squares[left + i * step];
    row.squares = std::move(squares);
  }
}

// A spreadsheet may be saved without its last empty rows and columns, or with more.
void GridReader::fitToGivenSize() {
  const std::size_t size = reading_.size.value_or(0);
  const auto fits = [&](const Row& row) {
    return row.style != Row::Style::kSigns && row.squares.find_last_not_of(' ') + 1 <= size;
  };
  if (rows_.size() > size || size > kMostRaggedRows || hasLabels_[0] || hasLabels_[1] ||
      !std::ranges::all_of(rows_, fits))
    return;
  rows_.resize(size, {.squares = {}, .mayBeRule = true});
  for (Row& row : rows_) row.squares.resize(size, ' ');
}

void GridReader::end() {
  if (rows_.empty()) return;
  if (hasRaggedRows()) fitEmptySquares();
  if (firstSure_) fitToGivenSize();
  const auto isAsWide = [&](const Row& row) { return row.squares.size() == rows_[0].squares.size(); };
  if (!firstSure_) {  // lines alone are an empty board where they make a square
    std::erase_if(rows_, [](const Row& row) { return row.style == Row::Style::kSpaces; });
    const bool isBoard = rows_.size() > (reading_.wantsSolutions ? 2 : 0) && rows_.size() == width() &&
                         std::ranges::all_of(rows_, isAsWide);
    return isBoard ? give(0) : clear();
  }
  const std::size_t size = width();
  const bool mayGiveSize =
      !reading_.wantsSolutions && !reading_.size && rows_[*firstSure_].style != Row::Style::kSigns;
  const std::size_t afterSure = rows_.rend() - std::find_if(rows_.rbegin(), rows_.rend(),
                                                            [](const Row& row) { return !row.mayBeRule; });
  if (rows_.size() < size || afterSure - *firstSure_ > size || !std::ranges::all_of(rows_, isAsWide)) {
    failAtLine(rows_.back().line, "the grid is not square: it is " + std::to_string(size) +
                                      " wide, and has " + counted(rows_.size(), "row") +
                                      (mayGiveSize ? "; if only empty cells differ, give N" : ""));
  }
  const std::size_t earliest = afterSure > size ? afterSure - size : 0;
  if (earliest != std::min(*firstSure_, rows_.size() - size)) {
    failAtLine(rows_[0].line, "the grid is " + std::to_string(size) + " wide and has " +
                                  std::to_string(rows_.size()) +
                                  " rows; take out the empty ones that are not part of it");
  }
  give(earliest);
}

void GridReader::give(std::size_t first) {
  const auto n = static_cast<int>(width());
  rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(first));
  rows_.resize(n);
  for (Row& row : rows_) {
    if (hasLabels_[0] || hasLabels_[1]) row.squares = row.squares.substr(hasLabels_[0] ? 1 : 0, n);
  }
  const std::optional<char> queen =
      reading_.wantsSolutions && !reading_.legend ? guessQueen(rows_) : std::nullopt;
  const bool isPainted = !reading_.wantsSolutions && n >= 4 && isColour('@', rows_);
  ReadBoard read{.board = {n}, .line = rows_[0].line};
  for (int row = 0; row < n; ++row) {
    for (int column = 0; column < n; ++column) {
      const char sign = rows_[row].squares[column];
      const Meaning meaning = sign == queen ? Meaning::kQueen : meaningOf(sign);
      if (meaning == Meaning::kQueen) {
        read.board.queens.push_back({row, column});
        addOnce(read.form.queenSigns, sign);
      } else if (meaning == Meaning::kBlocked && !reading_.wantsSolutions) {
        read.board.blocked.push_back({row, column});
        addOnce(read.form.blockedSigns, sign);
      } else if (meaning == Meaning::kUnsure && !reading_.wantsSolutions && !(isPainted && sign == '@')) {
        failAtLine(rows_[row].line,
                   (sign == '@' ? "'@', or a filled circle or box," : quote({&sign, 1})) +
                       " could be any kind of square; say which with a legend, such as --legend 'Q" + sign +
                       "x'");
      }
    }
  }
  clear();
  take_(read);
}

void GridReader::clear() {
  rows_.clear();
  firstSure_.reset();
  hasLabels_[0] = hasLabels_[1] = false;
}

}  // namespace nqueens
