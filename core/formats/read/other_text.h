// Accounts for the text that is no part of a board: titles, totals, labels and comments. Each piece of it is
// obeyed, or plainly says nothing of a board, or is refused.
#pragma once

#include "core/formats/read/outline.h"
#include "core/formats/read/read_board.h"
#include "core/formats/read/text_reader.h"

namespace nqueens {

// What a list holds. kUnknown follows a label that the lexicon lacks, and kDoubtful words such as "not".
enum class Role { kQueens, kUnknown, kDoubtful, kBlocked, kDiagonals };

constexpr const char* kRoleInDoubt =
    "its words leave in doubt what is a queen; begin a list of pairs or squares with 'queens:' or 'blocked:'";

// The lines that are no part of any board, such as titles and totals.
struct OtherLines {
  std::size_t count = 0;
  std::size_t first = 0;
  std::size_t last = 0;
};

// What the text around the boards has said so far. Its functions throw InvalidInput.
struct OtherText {
  enum class Place { kAlone, kLabel, kAfterBody };

  void take(std::string_view text, Place place, std::size_t line);
  void takeNumber(std::int64_t number, std::size_t line);  // A lone number is a size, an index or a total.

  // Notes a reason to refuse a single board, unless that proves to be a whole solution.
  void doubt(std::size_t line, const std::string& why) { firstDoubt = std::min(firstDoubt, {line, why}); }

  const Reading& reading;
  bool hasBoardBegun = false;
  std::pair<std::size_t, std::string> firstDoubt = {kNpos, ""};
  OtherLines lines = {};
  std::optional<int> size = {};  // Among solutions, only a line that says nothing else states it.
  std::size_t sizeLine = 0;
  std::array<std::int64_t, 2> doubtfulSizes = {};  // A number has put this range of sizes in doubt.
  std::optional<std::int64_t> diagonals = {};
  bool endsInStatement = false;  // A file without a list is then an empty board.
  Role role = Role::kQueens;
  std::size_t roleLine = 0;
  bool isRoleNamed = false;  // A label has plainly named the next list's role.
  bool isColumnFirst = false;
  std::optional<int> first = {};      // the number of the first row and column
  std::optional<int> listFirst = {};  // that number in one of CSPLib's lists

 private:
  void takeStatements(Outline& words, bool isAlone, std::size_t line);
  void stateSize(std::int64_t stated, std::size_t line);
  void obey(std::string_view text, const Outline& words, Place place, std::size_t line);
};

}  // namespace nqueens
