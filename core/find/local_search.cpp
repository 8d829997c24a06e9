#include "core/find/local_search.h"

#include <optional>
#include <utility>

#include "core/base/stop.h"
#include "core/board/board.h"

namespace nqueens::finding {
namespace {

// Each free row always has a free column of its own, so only diagonals and blocked squares can be in the way.
// A row whose square is clear of those has a queen on it. The other rows are the holes. Rows are named by
// their places in the rest.
class LocalSearch {
 public:
  LocalSearch(const Rest& rest, Random random, const std::stop_token& stop)
      : rest_(rest),
        size_(rest.rows().size()),
        columns_(rest.columns()),
        hasQueen_(size_),
        taken_(rest.closedDiagonals()),
        random_(random),
        stop_(stop) {}

  Answer run(std::uint64_t tries) && {
    guess();
    for (std::uint64_t done = 1; !holes_.empty(); ++done) {
      if (done > tries) return {};
      poll(done);
      std::swap(holes_[random_.below(holes_.size())], holes_.back());
      if (done % (kTriesBetweenScans * size_) != 0) {
        trade(random_.below(size_));
      } else if (!unblock(holes_.back(), random_.below(2) == 0)) {
        return {Outcome::kNone};
      }
    }
    return {Outcome::kFound, std::move(columns_)};
  }

 private:
  // On an empty board a row needs 3 draws on average, and this many leave a few dozen holes at any size.
  static constexpr std::size_t kDrawsForARow = 200;

  // For each row of the rest, so that the scans take little of the time.
  static constexpr std::size_t kTriesBetweenScans = 4;

  void poll(std::uint64_t step) const {
    if (step % 4096 == 0) throwIfStopped(stop_);
  }

  // The square in one's row and another's column.
  [[nodiscard]] Square squareOf(std::size_t row, std::size_t owner) const {
    return {rest_.rows()[row], columns_[owner]};
  }
  [[nodiscard]] bool isClear(Square square) const {
    return !taken_.touch(square) && !rest_.isBlocked(square);
  }

  void setQueen(std::size_t row, bool isThere) {
    hasQueen_[row] = isThere;
    taken_.set(squareOf(row, row), isThere);
  }

  bool putQueen(std::size_t row) {
    if (!isClear(squareOf(row, row))) return false;
    setQueen(row, true);
    return true;
  }

  // Each row in turn draws from the columns that are left, until its square is clear.
  void guess() {
    for (std::size_t row = 0; row < size_; ++row) {
      poll(row);
      const std::size_t left = size_ - row;
      for (std::size_t draws = std::min(kDrawsForARow, 2 * left); draws > 0 && !hasQueen_[row]; --draws) {
        std::swap(columns_[row], columns_[row + random_.below(left)]);
        putQueen(row);
      }
      if (!hasQueen_[row]) holes_.push_back(row);
    }
  }

  // The last hole trades columns with another row, unless that makes more holes.
  void trade(std::size_t other) {
    const std::size_t hole = holes_.back();
    const bool hadQueen = hasQueen_[other];
    if (hadQueen) setQueen(other, false);
    std::swap(columns_[hole], columns_[other]);
    if (putQueen(hole)) {
      holes_.pop_back();
      if (hadQueen && !putQueen(other)) holes_.push_back(other);
    } else if (hadQueen && !putQueen(other)) {
      std::swap(columns_[hole], columns_[other]);
      setQueen(other, true);
    }
  }

  // No trade can fill a line whose open squares are all attacked. If the hole's row or column is such a one,
  // this takes the attackers of one square away. False if the line has no open square.
  bool unblock(std::size_t hole, bool alongRow) {
    std::optional<Square> chosen;
    std::size_t open = 0;
    for (std::size_t i = 0; i < size_; ++i) {
      const Square square = alongRow ? squareOf(hole, i) : squareOf(i, hole);
      if (!rest_.isOpen(square)) continue;
      if (!taken_.touch(square)) return true;
      if (random_.below(++open) == 0) chosen = square;
    }
    for (std::size_t row = 0; chosen && row < size_; ++row) {
      if (!hasQueen_[row] || !attack(squareOf(row, row), *chosen)) continue;
      setQueen(row, false);
      holes_.push_back(row);
    }
    return chosen.has_value();
  }

  const Rest& rest_;
  std::size_t size_;
  std::vector<int> columns_;
  std::vector<bool> hasQueen_;
  std::vector<std::size_t> holes_;
  DiagonalSet taken_;  // the closed diagonals, and those of the queens
  Random random_;
  const std::stop_token& stop_;
};

}  // namespace

Answer searchLocally(const Rest& rest, Random random, std::uint64_t tries, const std::stop_token& stop) {
  return LocalSearch(rest, random, stop).run(tries);
}

}  // namespace nqueens::finding
