#include "core/formats/read/read_board.h"

#include "core/base/text.h"

namespace nqueens {

std::string describe(const ReadBoard& read, const Reading& reading) {
  const auto& [board, form, line, fault] = read;
  std::string text = std::to_string(board.size) + " x " + std::to_string(board.size);
  if (!reading.wantsSolutions) text += ", " + counted(board.queens.size(), "queen");
  switch (form.shape) {
    case Form::Shape::kGrid:
      if (reading.wantsSolutions) text += ", as a grid";
      if (reading.wantsSolutions && !form.queenSigns.empty())
        text += " with " + quote(reading.legend ? (*reading.legend)[0] : form.queenSigns) + " for a queen";
      break;
    case Form::Shape::kColumns:
      return text + ", as each row's column, from " + std::to_string(form.first) +
             (form.isInTable ? ", in a table whose head and first column are labels" : "");
    case Form::Shape::kPairs:
      return text + ", as pairs of a row and a column, from " + std::to_string(form.first);
    case Form::Shape::kSquares:
      return text + ", as names of squares";
    case Form::Shape::kParameters:
      break;
  }
  if (!board.blocked.empty() && !reading.wantsSolutions) {
    text += ", " + std::to_string(board.blocked.size()) + " blocked";
    if (!form.blockedSigns.empty())
      text += " by " + quote(reading.legend ? (*reading.legend)[2] : form.blockedSigns);
  }
  return board.diagonals.empty() ? text : text + ", " + counted(board.diagonals.size(), "blocked diagonal");
}

}  // namespace nqueens
