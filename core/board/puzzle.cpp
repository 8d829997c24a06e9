#include "core/board/puzzle.h"

#include <algorithm>
#include <array>
#include <functional>
#include <string>

#include "core/board/board.h"
#include "core/board/rest.h"
#include "nqueens/error.h"

namespace nqueens {
namespace {

using Rows = std::array<Mask, Problem::kMaxSize>;

Symmetries symmetriesOfQueens(const Board& board) {
  const std::vector<int> columnOf = placedColumns(board.queens, board.size);
  Symmetries symmetries;
  for (Symmetry symmetry = 0; symmetry < symmetries.size(); ++symmetry) {
    symmetries[symmetry] = std::ranges::all_of(board.queens, [&](Square queen) {
      const Square other = image(queen, symmetry, board.size);
      return columnOf[other.row] == other.column;
    });
  }
  return symmetries;
}

// The board must have no conflict.
Symmetries symmetriesOfWide(const Board& board) {
  Symmetries symmetries = symmetriesOfQueens(board);
  if (board.blocked.empty() && board.diagonals.empty()) return symmetries;
  const Rest rest(board);
  for (Symmetry symmetry = 1; symmetry < symmetries.size(); ++symmetry) {
    for (const int row : rest.rows()) {
      symmetries[symmetry] =
          symmetries[symmetry] && std::ranges::all_of(rest.columns(), [&](int column) {
            return rest.isOpen({row, column}) == rest.isOpen(image({row, column}, symmetry, board.size));
          });
    }
  }
  return symmetries;
}

void requireFewRows(std::ptrdiff_t rows) {
  if (rows <= Problem::kMaxSize) return;
  throw InvalidInput("a board can be counted or listed with up to " + std::to_string(Problem::kMaxSize) +
                     " rows that lack a queen, and this one has " + std::to_string(rows) +
                     "; find gives one solution of any board");
}

Puzzle widePuzzle(const Board& board) {
  // One closed square stands for a rest that cannot be filled.
  if (findConflict(board)) return {Problem(1).block({0, 0}), {board.size, {0}, {0}, 1}};
  requireFewRows(board.size - std::ssize(board.queens));
  const Rest rest(board);
  requireFewRows(std::ssize(rest.rows()));  // a queen may have been given twice
  const auto m = static_cast<int>(rest.rows().size());
  Problem problem(m);
  for (int row = 0; row < m; ++row) {
    for (int column = 0; column < m; ++column) {
      if (!rest.isOpen({rest.rows()[row], rest.columns()[column]})) problem.block({row, column});
    }
  }
  return {problem, {board.size, rest.rows(), rest.columns(), symmetriesOfQueens(board)}};
}

}  // namespace

Puzzle::Puzzle(const Board& board, Turn turn) : problem_(0) {
  requireValid(board);
  *this =
      board.size <= Problem::kMaxSize ? Puzzle(toProblem(board)) : widePuzzle(withTurnedQueens(board, turn));
  *this = unchangedBy(turn);
  if (frame_ && turn != Turn::kNone && !findConflict(withTurnedQueens(board, turn)))
    symmetries_ = symmetriesOfWide(board);
}

Puzzle::Puzzle(const Problem& problem, Frame frame) : problem_(problem), frame_(std::move(frame)) {
  for (const std::vector<int>* lines : {&frame_->rows, &frame_->columns}) {
    if (std::ssize(*lines) != problem.size() ||
        std::ranges::adjacent_find(*lines, std::greater_equal()) != lines->end() ||
        (!lines->empty() && (lines->front() < 0 || lines->back() >= std::min(size(), Board::kMaxSize)))) {
      throw InvalidInput("a wide board's free lines must be on it, and in order");
    }
  }
  attacks_ = std::make_shared<const std::vector<Mask>>(tableOfAttacks());
}

Symmetries Puzzle::symmetries() const {
  if (symmetries_) return *symmetries_;
  return symmetriesOf(problem_) & (frame_ ? frame_->symmetries : kAllSymmetries);
}

std::vector<Mask> Puzzle::tableOfAttacks() const {
  const int m = problem_.size();
  std::vector<Mask> table(static_cast<std::size_t>(m) * m * m);
  for (int queen = 0; queen < m * m; ++queen) {
    const Square from = onBoard({queen / m, queen % m});
    if (!isOpen(problem_, {queen / m, queen % m})) continue;
    for (int row = 0; row < m; ++row) {
      for (int column = 0; column < m; ++column) {
        if (attack(from, onBoard({row, column}))) table[queen * m + row] |= bit(column);
      }
    }
  }
  return table;
}

void Puzzle::place(Problem& problem, Square queen) const {
  if (!attacks_) return void(problem.place(queen));
  const int m = problem.size();
  Rows rows{};
  for (int row = 0; row < m; ++row) {
    rows[row] =
        problem.open(row) &
        (row == queen.row ? bit(queen.column) : ~(*attacks_)[(queen.row * m + queen.column) * m + row]);
  }
  problem = Problem::fromRows(std::span(rows).first(m));
}

// A symmetry of a wide board maps its free lines to each other, and so acts on its problem as on any other.
Problem Puzzle::turnable(const Problem& problem) const {
  const int m = problem.size();
  // The turn moves all queens but one on the centre, in twos or in fours.
  if (m % periodOf(turn_) > 1) return Problem::fromRows(std::vector<Mask>(m));
  Problem rest = problem;
  for (int queen = 0; queen < m * m && turn_ != Turn::kNone; ++queen) {
    const Square square{queen / m, queen % m};
    for (Square other = square; (other = image(other, symmetryOf(turn_), m)) != square;) {
      if (!isOpen(problem, other) || attack(onBoard(square), onBoard(other))) rest.block(square);
    }
  }
  return rest;
}

// A queen then rules out all but its image in the image's row, so the search places that one next.
Puzzle Puzzle::unchangedBy(Turn turn) const {
  if (periodOf(turn) <= periodOf(turn_)) return *this;
  const int m = problem_.size();
  Puzzle puzzle = *this;
  puzzle.symmetries_ = symmetries();
  puzzle.turn_ = turn;
  puzzle.problem_ = puzzle.turnable(problem_);
  std::vector<Mask> table = puzzle.tableOfAttacks();
  const auto attacksOf = [&](Square queen, int row) -> Mask& {
    return table[(queen.row * m + queen.column) * m + row];
  };
  for (int row = 0; row < m; ++row) {
    for (int column = 0; column < m; ++column) {
      const Square other = image({row, column}, symmetryOf(turn), m);
      if (other == Square{row, column}) continue;
      attacksOf({row, column}, other.row) |= ~bit(other.column);
      // Nor may the image's row have been filled otherwise before.
      for (int wrong = 0; wrong < m; ++wrong) {
        if (wrong != other.column) attacksOf({other.row, wrong}, row) |= bit(column);
      }
    }
  }
  puzzle.attacks_ = std::make_shared<const std::vector<Mask>>(std::move(table));
  return puzzle;
}

void Puzzle::putOnBoard(Solution solution, std::span<int> columns) const {
  for (int row = 0; row < problem_.size(); ++row) {
    const Square queen = onBoard({row, solution[row]});
    columns[queen.row] = queen.column;
  }
}

Columns Puzzle::onBoard(Solution solution, const std::vector<Square>& placed) const {
  std::vector<int> columns = placedColumns(placed, size());
  putOnBoard(solution, columns);
  return Columns(std::move(columns));
}

}  // namespace nqueens
