#include "core/formats/read/board_file.h"

#include <algorithm>

#include "core/formats/read/grid.h"
#include "core/formats/read/parameters.h"
#include "core/formats/read/text_reader.h"
#include "nqueens/error.h"

namespace nqueens {
namespace {

// A grid may have titles such as "n = 8", and a parameter file may have lines such as "[0, 1],". What tells
// them apart is a line after the last '=' and outside all brackets: only a grid has one.
bool hasParameters(std::string_view bytes) {
  bool endsInStatement = false;
  bool awaitsValue = false;
  std::ptrdiff_t depth = 0;
  TextReader reader(fromMemory(bytes));
  while (const auto line = reader.next()) {
    const std::string text = statementsOf(*line);
    if (text.empty() || text == ";") continue;
    if ((" " + text).find(" letting") != std::string::npos || text.starts_with("diags")) return true;
    endsInStatement = text.find('=') != std::string::npos || (endsInStatement && (awaitsValue || depth > 0));
    awaitsValue = text.ends_with('=') && !text.ends_with("==");
    depth += std::ranges::count(text, '[') - std::ranges::count(text, ']');
  }
  return endsInStatement;
}

// A spreadsheet leaves its open squares empty. So where no line has a sign for an open square, and there are
// as many rows as each has cells, the empty cells get one.
void openEmptyCells(std::vector<std::string>& lines, char separator) {
  std::vector<std::string*> rows;
  for (std::string& line : lines) {
    const bool isRow = line.find_first_not_of("Qq1*xX# \t,;\"") == std::string::npos;
    if (isRow && line.find(separator) != std::string::npos) rows.push_back(&line);
    if (!isRow && line.find_first_not_of("Qq1*xX# \t,;\"._-0") == std::string::npos) return;
  }
  const auto isWhole = [&](const std::string* row) {
    return std::ranges::count(*row, separator) + 1 == std::ssize(rows);
  };
  if (!std::ranges::all_of(rows, isWhole)) return;
  for (std::string* const row : rows) {
    std::string filled;
    bool isEmpty = true;
    for (const char c : *row + separator) {
      if (c == separator && isEmpty) filled += '.';
      isEmpty = c == separator || (isEmpty && (c == ' ' || c == '\t' || c == '"'));
      filled += c;
    }
    *row = filled;
  }
}

Board parseGrid(std::string_view bytes) {
  std::vector<std::string> lines;
  TextReader reader(fromMemory(bytes));
  while (const auto line = reader.next()) lines.emplace_back(*line);
  for (const char separator : {',', ';', '\t'}) openEmptyCells(lines, separator);
  GridReader grid;
  for (std::size_t i = 0; i < lines.size(); ++i) grid.add(lines[i], i + 1);
  if (!grid.started()) throw InvalidInput("there is no board in it; give a grid or a CSPLib parameter file");
  return grid.board();
}

}  // namespace

Board parseBoardFile(std::string_view bytes) {
  Board board = hasParameters(bytes) ? parseParameters(bytes) : parseGrid(bytes);
  requireValid(board);
  return board;
}

}  // namespace nqueens
