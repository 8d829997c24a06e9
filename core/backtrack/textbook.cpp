// The textbook's three methods: scan, arrays and lists. They are the same backtracking search, and differ
// in how they ask whether a square is safe. They serve as baselines for experiments and as test oracles.

#include <algorithm>
#include <string>
#include <vector>

#include "core/backtrack/search.h"
#include "core/base/bits.h"
#include "core/base/stop.h"

namespace nqueens {
namespace {

// Keeps the board as characters, and walks up from the square along its three lines.
class Scan {
 public:
  explicit Scan(int n) : n_(n), board_(n, std::string(n, '.')) {}

  [[nodiscard]] bool isSafe(int row, int column) const {
    for (int r = row - 1; r >= 0; --r) {
      if (board_[r][column] == 'Q') return false;
    }
    for (int r = row - 1, c = column - 1; r >= 0 && c >= 0; --r, --c) {
      if (board_[r][c] == 'Q') return false;
    }
    for (int r = row - 1, c = column + 1; r >= 0 && c < n_; --r, ++c) {
      if (board_[r][c] == 'Q') return false;
    }
    return true;
  }
  void place(int row, int column) { board_[row][column] = 'Q'; }
  void remove(int row, int column) { board_[row][column] = '.'; }

 private:
  int n_;
  std::vector<std::string> board_;
};

// Keeps a flag for each column and each diagonal.
class Arrays {
 public:
  explicit Arrays(int n) : n_(n) {}

  [[nodiscard]] bool isSafe(int row, int column) const {
    return !columns_[column] && !rising_[row + column] && !falling_[row - column + n_ - 1];
  }
  void place(int row, int column) { mark(row, column, true); }
  void remove(int row, int column) { mark(row, column, false); }

 private:
  void mark(int row, int column, bool taken) {
    columns_[column] = rising_[row + column] = falling_[row - column + n_ - 1] = taken;
  }

  int n_;
  bool columns_[Problem::kMaxSize] = {};
  bool rising_[2 * Problem::kMaxSize - 1] = {};
  bool falling_[2 * Problem::kMaxSize - 1] = {};
};

// Keeps the queens' columns and diagonals in three lists, and searches them.
class Lists {
 public:
  explicit Lists(int /*n*/) {}

  [[nodiscard]] bool isSafe(int row, int column) const {
    return !contains(columns_, column) && !contains(sums_, row + column) &&
           !contains(differences_, row - column);
  }
  void place(int row, int column) {
    columns_.push_back(column);
    sums_.push_back(row + column);
    differences_.push_back(row - column);
  }
  void remove(int /*row*/, int /*column*/) {
    columns_.pop_back();
    sums_.pop_back();
    differences_.pop_back();
  }

 private:
  static bool contains(const std::vector<int>& list, int value) {
    return std::find(list.begin(), list.end(), value) != list.end();
  }

  std::vector<int> columns_;
  std::vector<int> sums_;
  std::vector<int> differences_;
};

using Kind = SearchStep::Kind;

// A watcher has seen as much as it wanted.
struct Enough {};

void show(const Watcher& watcher, Kind kind, Square square, const std::vector<std::uint8_t>& columns) {
  if (!watcher({kind, square, Solution(columns.data(), square.row)})) throw Enough();
}

// Where nobody watches, the lines for that are not compiled at all.
template <class Lines, bool kIsWatched = false>
Tally backtrack(const Problem& problem, Solutions* found, const std::stop_token& stop,
                const Watcher& watcher = {}) {
  const int n = problem.size();
  Lines board(n);
  std::vector<std::uint8_t> columns(n);
  Tally tally;

  const auto fill = [&](const auto& fillNext, int row) -> void {
    if (row == n) {
      ++tally.solutions;
      if (found != nullptr) found->add(columns.data());
      if constexpr (kIsWatched) show(watcher, Kind::kSolution, {row, 0}, columns);
      return;
    }
    if (n - row > kRowsWithoutPolling) throwIfStopped(stop);
    for (int column = 0; column < n; ++column) {
      if ((problem.open(row) & bit(column)) == 0) continue;
      if (!board.isSafe(row, column)) {
        if constexpr (kIsWatched) show(watcher, Kind::kAttacked, {row, column}, columns);
        continue;
      }
      ++tally.nodes;
      columns[row] = column;
      board.place(row, column);
      if constexpr (kIsWatched) show(watcher, Kind::kPlaced, {row, column}, columns);
      fillNext(fillNext, row + 1);
      board.remove(row, column);
      if constexpr (kIsWatched) show(watcher, Kind::kBack, {row, column}, columns);
    }
  };
  fill(fill, 0);
  return tally;
}

template <class Lines>
bool watch(const Problem& problem, const Watcher& watcher) {
  try {
    backtrack<Lines, true>(problem, nullptr, {}, watcher);
    return true;
  } catch (const Enough&) {
    return false;
  }
}

}  // namespace

Tally searchScan(const Problem& problem, SearchTools& /*unused*/, Solutions* found,
                 const std::stop_token& stop) {
  return backtrack<Scan>(problem, found, stop);
}

Tally searchArrays(const Problem& problem, SearchTools& /*unused*/, Solutions* found,
                   const std::stop_token& stop) {
  return backtrack<Arrays>(problem, found, stop);
}

Tally searchLists(const Problem& problem, SearchTools& /*unused*/, Solutions* found,
                  const std::stop_token& stop) {
  return backtrack<Lists>(problem, found, stop);
}

bool watchScan(const Problem& problem, const Watcher& watcher) { return watch<Scan>(problem, watcher); }
bool watchArrays(const Problem& problem, const Watcher& watcher) { return watch<Arrays>(problem, watcher); }
bool watchLists(const Problem& problem, const Watcher& watcher) { return watch<Lists>(problem, watcher); }

}  // namespace nqueens
