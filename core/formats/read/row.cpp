#include "core/formats/read/row.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/formats/read/signs.h"

namespace nqueens {
namespace {

constexpr std::string_view kSeparators = " \t,;|\"'[](){}";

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
    if (isEnd && !cell.empty() && (isLabel(cell) || (areSingle && cell.size() > 1 && parseDecimal(cell)))) {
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

// A frame's outer lines have no cells beyond them.
std::vector<std::string_view> cellsOf(std::string_view text, char separator) {
  std::vector<std::string_view> cells;
  for (std::size_t at = 0, end = 0; at <= text.size(); at = end + 1) {
    end = std::min(text.find(separator, at), text.size());
    const std::vector<std::string_view> parts = words(text.substr(at, end - at), kSeparators);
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

}  // namespace

std::optional<Row> parseRow(std::string_view text) {
  if (text.empty()) return std::nullopt;
  if (text.find(' ') != std::string_view::npos && text.find_first_not_of("Qq ") == std::string_view::npos) {
    return Row{std::string(text), Row::Style::kSpaces, trim(text).empty()};
  }
  if (std::optional<Row> row = withEmptyCells(text)) return row;
  const std::vector<std::string_view> parts = words(text, kSeparators);
  std::optional<Row> row = parts.empty() ? std::nullopt : fromCells(parts, Row::Style::kSigns);
  if (!row) return std::nullopt;
  const std::string& squares = row->squares;
  if (text == "Q" || text == "q") row->style = Row::Style::kSpaces;  // the spaces after it may have been cut
  row->mayBeRule = squares.find_first_not_of(squares[0]) == std::string::npos &&
                   std::string_view("-_*#").find(squares[0]) != std::string_view::npos;
  return row;
}

}  // namespace nqueens
