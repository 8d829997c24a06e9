#include "core/formats/read/row.h"

#include <algorithm>
#include <cctype>

#include "core/base/text.h"
#include "core/formats/read/signs.h"

namespace nqueens {
namespace {

bool isLabel(std::string_view word) {
  return word.find_first_not_of("0123456789") == std::string_view::npos &&
         word.find_first_not_of("01") != std::string_view::npos;
}

// Labels such as 10 and 11 could be two squares, but not among cells of one.
std::optional<Row> fromCells(const std::vector<std::string_view>& cells, Row::Style style) {
  const bool areSingle =
      cells.size() > 4 &&
      std::all_of(cells.begin() + 1, cells.end() - 1, [](std::string_view cell) { return cell.size() <= 1; });
  Row row{.squares = {}, .style = style};
  for (const std::string_view& cell : cells) {
    const bool isEnd = cells.size() > 1 && (&cell == &cells.front() || &cell == &cells.back());
    const bool isLetter = cell.size() == 1 && std::isalpha(static_cast<unsigned char>(cell[0])) != 0 &&
                          meaningOf(cell[0]) == Meaning::kNone;
    if (isEnd && !cell.empty() &&
        (isLabel(cell) || (areSingle && (isLetter || (cell.size() > 1 && parseDecimal(cell)))))) {
      row.squares += Row::kLabel;
    } else if (std::ranges::any_of(cell, [](char c) { return meaningOf(c) == Meaning::kNone; }) ||
               (style == Row::Style::kCells && cell.size() > 1)) {
      return std::nullopt;
    } else {
      row.squares += cell.empty() ? " " : cell;
    }
  }
  return row;
}

// In "|___|_Q_|___|___|" or "-- Q2 -- --", each of a few characters is one square.
std::vector<std::string_view> narrowed(const std::vector<std::string_view>& cells) {
  std::vector<std::string_view> signs;
  for (const std::string_view cell : cells) {
    const std::size_t queen = cell.find('Q');
    const bool isOne =
        queen != std::string_view::npos
            ? queen == cell.rfind('Q') && cell.find_first_not_of("Q_-*.0123456789") == std::string_view::npos
            : cell.find_first_not_of(cell[0]) == std::string_view::npos;
    if (cells.size() < 4 || (cell.size() > 3 && cell != "**Q**") || (!isOne && !parseDecimal(cell)))
      return cells;
    signs.push_back(parseDecimal(cell) ? cell : cell.substr(queen != std::string_view::npos ? queen : 0, 1));
  }
  return signs;
}

// A frame's outer lines have no cells beyond them.
std::vector<std::string_view> cellsOf(std::string_view text, char separator) {
  std::vector<std::string_view> cells;
  for (std::size_t at = 0, end = 0; at <= text.size(); at = end + 1) {
    end = std::min(text.find(separator, at), text.size());
    const std::vector<std::string_view> parts = words(text.substr(at, end - at), kPunctuation);
    cells.push_back(parts.empty() ? std::string_view()
                                  : std::string_view(parts.front().begin(), parts.back().end()));
  }
  if (separator == '|' && cells.back().empty()) cells.pop_back();
  if (separator == '|' && cells.front().empty()) cells.erase(cells.begin());
  return cells;
}

// Empty cells are squares only where no sign is used for an open one.
std::optional<Row> withEmptyCells(std::string_view text) {
  const std::size_t separator =
      text.find('|') != std::string_view::npos ? text.find('|') : text.find_first_of(",;\t");
  if (separator == std::string_view::npos) return std::nullopt;
  std::optional<Row> row = fromCells(cellsOf(text, text[separator]), Row::Style::kCells);
  if (!row || row->squares.find(' ') == std::string::npos ||
      row->squares.find_first_of("._-") != std::string::npos ||
      row->squares.find('0', 1) < row->squares.size() - 1) {
    return std::nullopt;
  }
  row->mayBeRule = row->squares.find_first_not_of(' ') == std::string::npos;
  return row;
}

// Queens and spaces, which may stand in a frame or after the row's number.
std::optional<Row> withSpaces(std::string_view text) {
  constexpr std::string_view kNumber = " 0123456789";
  const std::size_t open = text.find_first_not_of(kNumber);
  const std::size_t close = text.find_last_not_of(" 0123456789,");
  const bool isFramed = open < close && close != std::string_view::npos &&
                        text.find_first_of("|[(") == open && text.find_first_of("|])", open + 1) == close;
  std::string squares(isFramed ? text.substr(open + 1, close - open - 1) : text);
  if (const std::size_t gap = squares.find("  "); !isFramed && gap != std::string::npos &&
                                                  parseDecimal(trim(text.substr(0, gap))) &&
                                                  squares.find_first_of("Qq") != std::string::npos) {
    squares.replace(0, gap, gap, ' ');
  }
  if (squares.find(' ') == std::string::npos || squares.find_first_not_of("Qq ") != std::string::npos)
    return std::nullopt;
  return Row{squares, isFramed ? Row::Style::kCells : Row::Style::kSpaces, trim(squares).empty()};
}

}  // namespace

void unfold(std::vector<Row>& rows) {
  if (rows.size() != 1) return;
  const std::string& line = rows[0].squares;
  const auto n = static_cast<std::size_t>(
      std::ranges::count_if(line, [](char c) { return meaningOf(c) == Meaning::kQueen; }));
  if (n < 4 || n * n != line.size() || line.find(Row::kLabel) != std::string::npos) return;
  std::vector<Row> board;
  for (std::size_t i = 0; i < n; ++i) board.push_back({line.substr(i * n, n)});
  rows = std::move(board);
}

std::optional<Row> parseRow(std::string_view text) {
  if (text.empty()) return std::nullopt;
  if (std::optional<Row> row = withSpaces(text)) return row;
  if (std::optional<Row> row = withEmptyCells(text)) return row;
  const std::vector<std::string_view> parts = words(text, kPunctuation);
  std::optional<Row> row = parts.empty() ? std::nullopt : fromCells(narrowed(parts), Row::Style::kSigns);
  if (!row) return std::nullopt;
  const std::string& squares = row->squares;
  if (text == "Q" || text == "q") row->style = Row::Style::kSpaces;  // the spaces after it may have been cut
  row->mayBeRule = squares.find_first_not_of(squares[0]) == std::string::npos &&
                   std::string_view("-_*#").find(squares[0]) != std::string_view::npos;
  return row;
}

}  // namespace nqueens
