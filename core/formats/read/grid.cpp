#include "core/formats/read/grid.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/formats/read/text_reader.h"

namespace nqueens {
namespace {

enum class Symbol { kQueen, kOpen, kBlocked, kSeparator, kUnknown };

Symbol meaning(char c) {
  switch (c) {
    case 'Q':
    case 'q':
    case '1':
      return Symbol::kQueen;
    case '.':
    case '_':
    case '-':
    case '0':
      return Symbol::kOpen;
    case '*':
    case 'x':
    case 'X':
    case '#':
      return Symbol::kBlocked;
    case ' ':
    case '\t':
    case ',':
    case ';':
    case '"':
    case '[':
    case ']':
      return Symbol::kSeparator;
    default:
      return Symbol::kUnknown;
  }
}

std::string describeUnknown(std::string_view text, std::size_t at) {
  std::size_t end = at + 1;
  while (end < text.size() && (text[end] & 0xc0) == 0x80) ++end;  // the rest of a UTF-8 character
  return "unknown character " + quote(text.substr(at, end - at)) + " at position " + std::to_string(at + 1) +
         "; a queen is Q or 1, an open square . _ - or 0, and a blocked one * x or #";
}

}  // namespace

void GridReader::add(std::string_view text, std::size_t line) {
  int squares = 0;
  int unknown = 0;
  std::size_t firstUnknown = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const Symbol symbol = meaning(text[at]);
    if (symbol == Symbol::kSeparator || (text[at] & 0xc0) == 0x80) continue;
    if (symbol != Symbol::kUnknown) {
      ++squares;
    } else if (unknown++ == 0) {
      firstUnknown = at;
    }
  }
  if (unknown > 0) {
    // A line that is nearly all squares is a row with a slip, and not a title.
    if (started() || squares > 2 * unknown) failAtLine(line, describeUnknown(text, firstUnknown));
    titleError_ = describeUnknown(text, firstUnknown);
    titleLine_ = line;
    return;
  }
  if (squares == 0) return;

  if (lines_.empty()) board_.size = squares;
  const std::string width = std::to_string(board_.size);
  if (squares != board_.size) {
    failAtLine(line, "this row has " + std::to_string(squares) + " squares, but the first row has " + width);
  }
  if (complete()) failAtLine(line, "the grid is not square: it is " + width + " wide, and has more rows");

  Square square{static_cast<int>(lines_.size()), 0};
  for (const char c : text) {
    const Symbol symbol = meaning(c);
    if (symbol == Symbol::kQueen) board_.queens.push_back(square);
    if (symbol == Symbol::kBlocked) board_.blocked.push_back(square);
    if (symbol < Symbol::kSeparator) ++square.column;
  }
  lines_.push_back(line);
}

const Board& GridReader::board() const {
  if (complete()) return board_;
  if (titleError_ && (lines_.empty() || std::ssize(lines_) + 1 == board_.size)) {
    failAtLine(titleLine_, *titleError_);
  }
  failAtLine(lines_.back(), "the grid is not square: it is " + std::to_string(board_.size) +
                                " wide, and ends after row " + std::to_string(lines_.size()));
}

}  // namespace nqueens
