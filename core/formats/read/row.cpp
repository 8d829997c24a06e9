#include "core/formats/read/row.h"

#include <charconv>

namespace nqueens {
namespace {

// Labels such as 10 and 11 could be two squares, but not among cells of one.
std::optional<Row> fromCells(const std::vector<std::string_view>& cells, Row::Style style) {
  const auto isLong = [](std::string_view cell) { return cell.size() > 1; };
  const bool areSingle = cells.size() > 4 && std::none_of(cells.begin() + 1, cells.end() - 1, isLong);
  Row row{.squares = {}, .style = style};
  for (const std::string_view& cell : cells) {
    const bool isEnd = cells.size() > 1 && (&cell == &cells.front() || &cell == &cells.back());
    const bool isNumber = parseDecimal(cell).has_value();
    const bool isName =
        cell.size() == 1 ? isLetter(cell[0]) && meaningOf(cell[0]) == Meaning::kNothing : isNumber;
    const bool isLabel = isEnd && ((isNumber && !isBinary(cell)) || (areSingle && isName));
    const bool hasOnlySigns = std::ranges::count(cell, Meaning::kNothing, meaningOf) == 0;
    if (!isLabel && (!hasOnlySigns || (style == Row::Style::kCells && isLong(cell)))) return std::nullopt;
    row.squares += isLabel ? std::string_view(&Row::kLabel, 1) : cell.empty() ? " " : cell;
  }
  return row;
}

// In "|___|_Q_|___|___|" or "-- Q2 -- --", each of a few characters is one square.
std::vector<std::string_view> narrowed(const std::vector<std::string_view>& cells) {
  std::vector<std::string_view> signs;
  for (const std::string_view cell : cells) {
    const std::size_t queen = cell.find('Q');
    const bool isOne = queen != kNpos
                           ? queen == cell.rfind('Q') && cell.find_first_not_of("Q_-*.0123456789") == kNpos
                           : cell.find_first_not_of(cell[0]) == kNpos;
    if (cells.size() < 4 || (cell.size() > 3 && cell != "**Q**") || (!isOne && !parseDecimal(cell)))
      return cells;
    signs.push_back(parseDecimal(cell) ? cell : cell.substr(queen != kNpos ? queen : 0, 1));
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
  const std::size_t separator = text.find('|') != kNpos ? text.find('|') : text.find_first_of(",;\t");
  if (separator == kNpos) return std::nullopt;
  std::optional<Row> row = fromCells(cellsOf(text, text[separator]), Row::Style::kCells);
  if (!row || row->signs() == row->width() || row->squares.find_first_of("._-") != kNpos) return std::nullopt;
  if (row->squares.find('0', 1) < row->width() - 1) return std::nullopt;
  row->isBlank = row->squares.find_first_not_of(' ') == kNpos;
  row->isFramed = text[separator] == '|' || text.find(']') != kNpos;
  return row;
}

// Queens and spaces, which may stand in a frame or after the row's number.
std::optional<Row> withSpaces(std::string_view text) {
  constexpr std::string_view kNumber = " 0123456789";
  const std::size_t open = text.find_first_not_of(kNumber);
  const std::size_t close = text.find_last_not_of(" 0123456789,");
  const bool isFramed = open < close && close != kNpos && text.find_first_of("|[(") == open &&
                        text.find_first_of("|])", open + 1) == close;
  std::string squares(isFramed ? text.substr(open + 1, close - open - 1) : text);
  const std::size_t gap = isFramed || text.find_first_of("Qq") == kNpos ? kNpos : text.find("  ");
  if (gap != kNpos && parseDecimal(trim(text.substr(0, gap)))) squares.replace(0, gap, gap, ' ');
  if (squares.find(' ') == kNpos || squares.find_first_not_of("Qq ") != kNpos) return std::nullopt;
  return Row{squares, 0, Row::Style::kSpaces, trim(squares).empty(), isFramed};
}

// Chess's FEN has a number for each run of open squares. So its text can be far shorter than its squares, and
// is bounded.
std::vector<std::string> ranksOf(std::string_view text) {
  const bool isFen = !isBinary(text) && text.find('.') == kNpos;
  const std::size_t end = isFen ? text.find(' ', text.rfind('/')) : kNpos;  // before "w - - 0 1"
  const auto slashes = static_cast<std::size_t>(std::ranges::count(text, '/'));
  if (slashes > std::max<std::size_t>(256, text.find('/')) || (isFen && text.size() > 10'000) ||
      text.substr(0, end).size() + 24 < text.size())
    return {};
  std::vector<std::string> ranks(1);
  for (std::size_t at = 0; at < std::min(end, text.size());) {
    std::uint8_t run = 0;
    const std::size_t next = isFen ? std::from_chars(&text[at], text.end(), run).ptr - text.data() : at;
    if (text[at] == '/') ranks.emplace_back();
    if (text[at] != '/') ranks.back().append(next == at ? 1 : run, next == at ? text[at] : '.');
    at = std::max(next, at + 1);
  }
  std::erase(ranks, "");
  return ranks;
}

std::vector<std::string> textsOfRows(std::string_view text) {
  if (const std::size_t quote = text.find_first_of("\"'"); quote != kNpos) {
    std::vector<std::string> parts[2];  // outside the quotes, and inside
    for (std::size_t at = 0, end = 0, i = 0; at < text.size(); at = end + 1, ++i)
      parts[i % 2].emplace_back(
          text.substr(at, (end = std::min(text.find(text[quote], at), text.size())) - at));
    if (std::ranges::any_of(parts[1], [](auto& row) { return row.size() > 3 || trim(row).size() > 1; }))
      return join(parts[0], "").find_first_not_of(kPunctuation) == kNpos ? parts[1]
                                                                         : std::vector<std::string>();
  }
  if (std::ranges::count(text, '/') >= 3) return ranksOf(trim(text));
  const std::vector<std::string_view> parts = words(text, kPunctuation);
  const auto isRow = [&](std::string_view part) { return part.size() == parts.size(); };
  if (parts.size() > 2 && std::ranges::all_of(parts, isRow)) return {parts.begin(), parts.end()};
  return {std::string(text)};
}

}  // namespace

std::vector<Row> parseRows(std::string_view text) {
  std::vector<Row> rows;
  for (const std::string& part : textsOfRows(text)) {
    std::optional<Row> row = parseRow(part);
    if (!row) return {};
    rows.push_back(std::move(*row));
  }
  return rows;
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
  for (const char* gap : {"  ", "| |", "\t"}) row->hasGap |= trim(text).find(gap) != kNpos;
  row->isBlank = squares.find_first_not_of(squares[0]) == kNpos && squares.find_first_of("-_*#") == 0 &&
                 text.find(']') == kNpos;
  return row;
}

}  // namespace nqueens
