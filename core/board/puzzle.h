// What a count or a list is of: a Problem, where on the board its lines are, and any turn that must leave the
// solutions unchanged.
//
// Up to 64 wide, the problem is the whole board. A wider board is called wide, and its problem is only its
// rest (see rest.h). The lines of that are not evenly spaced, so a table says which squares attack which.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/base/bits.h"
#include "core/board/symmetry.h"
#include "nqueens/board.h"

namespace nqueens {

class Puzzle {
 public:
  // Where a wide board's problem lies on it.
  struct Frame {
    int size = 0;
    std::vector<int> rows = {};  // the board's row for each of the problem's
    std::vector<int> columns = {};
    Symmetries symmetries = {};  // those that leave the placed queens as they are

    bool operator==(const Frame&) const = default;
  };

  Puzzle(const Problem& problem) : problem_(problem) {}  // NOLINT(google-explicit-constructor)

  // Both constructors throw InvalidInput, the first also where a wide board has over 64 rows left.
  explicit Puzzle(const Board& board, Turn turn = Turn::kNone);
  Puzzle(const Problem& problem, Frame frame);

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] const std::optional<Frame>& frame() const { return frame_; }

  // The board's size, which on a wide board is not the problem's.
  [[nodiscard]] int size() const { return frame_ ? frame_->size : problem_.size(); }
  [[nodiscard]] Turn turn() const { return turn_; }

  // Whether nothing is on the board, and whether besides that a turn is asked for or not.
  [[nodiscard]] bool hasEmptyBoard() const { return !frame_ && problem_ == turnable(Problem(size())); }
  [[nodiscard]] bool isEmptyBoard() const { return turn_ == Turn::kNone && hasEmptyBoard(); }
  [[nodiscard]] bool isEmptyBoardWithTurn() const { return turn_ != Turn::kNone && hasEmptyBoard(); }

  // The symmetries that leave the board's open squares and placed queens as they are. They are those of the
  // board as it was given: the squares that a turn closes can make the problem more symmetric than that.
  [[nodiscard]] Symmetries symmetries() const;
  void setSymmetries(Symmetries symmetries) { symmetries_ = symmetries; }

  // The board's square for one of the problem's.
  [[nodiscard]] Square onBoard(Square square) const {
    return frame_ ? Square{frame_->rows[square.row], frame_->columns[square.column]} : square;
  }

  // For a problem of m rows, entry (row * m + column) * m + k has the squares of row k that a queen on (row,
  // column) rules out. Null where queens attack as on any board of size m.
  [[nodiscard]] const Mask* attacks() const { return attacks_ ? attacks_->data() : nullptr; }

  // Places a queen as Problem::place does, in the problem or a subproblem of it.
  void place(Problem& problem, Square queen) const;

  // The puzzle whose solutions are those of this one that the turn leaves unchanged. It must leave the
  // placed queens of a wide board as they are.
  [[nodiscard]] Puzzle unchangedBy(Turn turn) const;

  // Writes a solution of the problem into the columns of the board's rows, and leaves the others as they are.
  void putOnBoard(Solution solution, std::span<int> columns) const;

  // A solution of the problem, with the board's placed queens.
  [[nodiscard]] Columns onBoard(Solution solution, const std::vector<Square>& placed) const;

  bool operator==(const Puzzle& other) const {
    return problem_ == other.problem_ && frame_ == other.frame_ && turn_ == other.turn_;
  }

 private:
  // Closes each square whose image under the turn is closed, or attacks it.
  [[nodiscard]] Problem turnable(const Problem& problem) const;
  [[nodiscard]] std::vector<Mask> tableOfAttacks() const;

  Problem problem_;
  std::optional<Frame> frame_;
  Turn turn_ = Turn::kNone;
  std::optional<Symmetries> symmetries_;  // They are kept here once the problem no longer shows them.
  std::shared_ptr<const std::vector<Mask>> attacks_;
};

}  // namespace nqueens
