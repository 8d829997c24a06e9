#include "core/formats/write/steps.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/board/board.h"

namespace nqueens {

std::string StepTeller::attackersOf(const SearchStep& step) const {
  std::vector<std::string> attackers;
  for (int row = 0; row < step.square.row; ++row) {
    const Square queen{row, step.above[row]};
    if (!attack(queen, step.square)) continue;
    attackers.push_back(squareName(queen, n_) +
                        (queen.column == step.square.column ? " (column)" : " (diagonal)"));
  }
  return join(attackers, " and ");
}

std::string StepTeller::tell(const SearchStep& step) {
  const std::string square = step.kind == SearchStep::Kind::kSolution ? "" : squareName(step.square, n_);
  const std::string indent(std::size_t{2} * step.square.row, ' ');
  std::string text;
  switch (step.kind) {
    case SearchStep::Kind::kAttacked:
      ++tries_;
      text = fmt::format("try {}: attacked by {}\n", square, attackersOf(step));
      break;
    case SearchStep::Kind::kPlaced:
      ++tries_, ++placings_;
      text = fmt::format("try {}: safe, so place queen {}\n", square, step.square.row + 1);
      break;
    case SearchStep::Kind::kBack:
      ++backs_;
      text = fmt::format("back: take queen {} off {}\n", step.square.row + 1, square);
      break;
    case SearchStep::Kind::kSolution:
      text = fmt::format("solution {}:\n", ++solutions_);
      for (const int queen : step.above) {
        text += "      " + indent;
        for (int column = 0; column < n_; ++column) text += column == queen ? " Q" : " .";
        text += '\n';
      }
  }
  return fmt::format("{:>5}  {}{}", steps(), indent, text);
}

std::string StepTeller::counts() const {
  return fmt::format("{} tried, {} placed, {} back, {}", counted(tries_, "square"),
                     counted(placings_, "queen"), counted(backs_, "step"), counted(solutions_, "solution"));
}

}  // namespace nqueens
