// A way to fill the first rows of a problem. The row split is a walk through the tree of these.
#pragma once

#include <array>
#include <bit>

#include "core/backtrack/split/split.h"
#include "core/base/bits.h"
#include "core/board/symmetry.h"

namespace nqueens {

class FirstRows {
 public:
  // It starts without a queen. The problem must outlive it.
  FirstRows(const Problem& problem, Purpose purpose)
      : problem_(&problem),
        free_(allLines(problem.size())),
        isSymmetric_(purpose == Purpose::kCount && symmetriesOf(problem)[kMirror]) {}

  [[nodiscard]] int depth() const { return depth_; }
  [[nodiscard]] unsigned weight() const { return weight_; }

  // The squares to try in the next row. While the board with its queens is its own mirror image, the left
  // half of a row stands for the right half too.
  [[nodiscard]] Mask open() const {
    const Mask open = problem_->open(depth_) & free_ & ~(rightward_ | leftward_);
    return isSymmetric_ ? open & allLines((problem_->size() + 1) / 2) : open;
  }

  // The same rows and one more, whose queen is on this one of the open squares. bitboard.cpp explains the
  // masks.
  [[nodiscard]] FirstRows with(Mask queen) const {
    const int column = std::countr_zero(queen);
    FirstRows next = *this;
    next.columns_[next.depth_++] = column;
    next.free_ ^= queen;
    next.rightward_ = (rightward_ | queen) << 1;
    next.leftward_ = (leftward_ | queen) >> 1;
    if (isSymmetric_ && 2 * column + 1 != problem_->size()) next.isSymmetric_ = false, next.weight_ = 2;
    return next;
  }

  [[nodiscard]] Subproblem subproblem() const {
    Subproblem subproblem{*problem_, weight_};
    for (int row = 0; row < depth_; ++row) subproblem.problem.place({row, columns_[row]});
    return subproblem;
  }

 private:
  const Problem* problem_;
  std::array<std::uint8_t, Problem::kMaxSize> columns_{};
  int depth_ = 0;
  Mask free_;
  Mask rightward_ = 0;
  Mask leftward_ = 0;
  bool isSymmetric_;
  unsigned weight_ = 1;
};

}  // namespace nqueens
