#include "core/formats/read/board_file.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/formats/read/boards.h"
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
    const std::string_view name = trim(std::string_view(text).substr(0, text.find('=')));
    endsInStatement =
        (name != text && (endsInStatement || name == "n" || name == "init" || name == "blocks")) ||
        (endsInStatement && (awaitsValue || depth > 0));
    awaitsValue = text.ends_with('=') && !text.ends_with("==");
    depth += std::ranges::count(text, '[') - std::ranges::count(text, ']');
  }
  return endsInStatement;
}

ReadBoard readOnlyBoard(std::string_view bytes, const Reading& reading) {
  std::optional<ReadBoard> only;
  readBoards(fromMemory(bytes), reading, [&](ReadBoard& read) {
    if (read.fault) failAtLine(read.line, *read.fault);
    if (only)
      failAtLine(read.line, "a second board begins here, or the one of size " +
                                std::to_string(only->board.size) + " has too many rows");
    only = std::move(read);
  });
  if (!only)
    throw InvalidInput("there is no board in it; give a grid, a list of queens or a CSPLib parameter file");
  return std::move(*only);
}

}  // namespace

ReadBoard parseBoardFile(std::string_view bytes, const Reading& reading) {
  ReadBoard read = hasParameters(bytes) ? ReadBoard{parseParameters(bytes), {Form::Shape::kParameters}}
                                        : readOnlyBoard(bytes, reading);
  requireValid(read.board);
  return read;
}

}  // namespace nqueens
