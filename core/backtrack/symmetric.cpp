// A half turn pairs up the rows, the columns and the diagonals of each direction. So number them all by their
// distance from the centre, and fold the board into one quarter. A queen on that quarter stands for a pair on
// the board, which can lie in two ways:
//
//     . . . . . .        . . . . . .
//     . . . Q . .        . . Q . . .        Both pairs are on row 1 and column 0. The first is on the rising
//     . . . . . .        . . . . . .        diagonal 1 and the falling diagonal 2, and the second is on the
//     . . . . . .        . . . . . .        rising diagonal 2 and the falling diagonal 1.
//     . . Q . . .        . . . Q . .
//     . . . . . .        . . . . . .
//
// The search leaves that choice open, and only sees to it that each number is taken at most twice, once for
// each direction. Think of a queen as a link between its two numbers. The links then form chains, some of
// which are closed. The way that one pair lies settles all of its chain, so a filled quarter with k chains
// stands for 2^k solutions. At n = 24 that is about 20 for each.
//
// A quarter turn also takes row r and column c to row c and column r. So each queen comes with that second
// one, and the two make a closed chain.

#include <array>
#include <bit>
#include <cstdlib>
#include <numeric>

#include "core/backtrack/split/split.h"
#include "core/base/bits.h"
#include "core/base/stop.h"
#include "core/board/symmetry.h"

namespace nqueens {
namespace {

// What the search copies at each step. Lines are numbered from 0, and the centre's are not among them.
struct Quarter {
  std::uint32_t rows = 0;  // the rows that lack a queen
  std::uint32_t columns = 0;
  // The diagonals that are taken in both directions, and the same from bit 63 down. A queen on diagonal 0
  // would attack its own image.
  Mask full = bit(0);
  Mask fullReversed = bit(63);
  int chains = 0;
};

// For each diagonal at the end of a chain, the other end. A diagonal without a queen has itself.
using Ends = std::array<std::uint8_t, 64>;

struct Start {
  Quarter quarter;
  Ends ends;
  unsigned weight = 1;
};

template <Turn kTurn>
class SymmetricSearch {
 public:
  // An odd board has a queen on its centre, so the other lines are half a square further out.
  SymmetricSearch(int n, const Ends& ends, const std::stop_token& stop)
      : offset_(1 + n % 2), ends_(ends), stop_(stop) {}

  Tally count(const Quarter& quarter) {
    fill(quarter);
    return {solutions_, nodes_};
  }

  // Adds a start for each way to place the next queen. For a half turn, a filled quarter and its transpose
  // have the same chains. So the second queen is that of column 0, and a start whose two queens are not each
  // other's transposes stands for both orders.
  void split(const Start& from, int depth, std::vector<Start>& starts) {
    const auto add = [&](int row, int column, unsigned weight) {
      with(from.quarter, row, column, [&](const Quarter& next) { starts.push_back({next, ends_, weight}); });
    };
    const Quarter& quarter = from.quarter;
    if (kTurn == Turn::kHalf && depth == 1) {
      const int taken = std::countr_one(quarter.columns);
      for (int row = taken; Mask{quarter.rows} >> row != 0; ++row) {
        if ((open(quarter, row) & bit(0)) != 0) add(row, 0, row == taken ? 1 : 2);
      }
      return;
    }
    const int row = std::countr_zero(quarter.rows);
    for (Mask squares = open(quarter, row); squares != 0; squares = withoutLowestBit(squares))
      add(row, std::countr_zero(squares), from.weight);
  }

 private:
  // A square's diagonals are row + column + offset, and the difference of row and column.
  [[nodiscard]] Mask open(const Quarter& quarter, int row) const {
    return quarter.columns &
           ~(quarter.full >> (row + offset_) | quarter.full << row | quarter.fullReversed >> (63 - row));
  }

  // Calls `next` while there is a queen on the square.
  template <class Next>
  void with(Quarter quarter, int row, int column, Next next) {
    const int a = row + column + offset_;
    const int b = std::abs(row - column);
    const auto fillUp = [&](int diagonal, Mask isFull) {
      quarter.full |= isFull << diagonal;
      quarter.fullReversed |= isFull << (63 - diagonal);
    };
    quarter.rows ^= bit(row);
    quarter.columns ^= bit(column);
    if constexpr (kTurn == Turn::kQuarter) {
      quarter.rows = quarter.columns = quarter.rows & quarter.columns;
      fillUp(a, 1), fillUp(b, 1);
      ++quarter.chains;
      next(quarter);
    } else {
      // The link is a new chain, and takes up each chain that ends at one of its diagonals.
      const int endA = ends_[a];
      const int endB = ends_[b];
      fillUp(a, endA != a), fillUp(b, endB != b);
      quarter.chains += 1 - (endA != a) - (endB != b) + (endA == b);
      ends_[endA] = endB, ends_[endB] = endA;
      next(quarter);
      ends_[endA] = a, ends_[endB] = b;
    }
  }

  // The inner rows come first, as they have the fewest ways.
  void fill(const Quarter& quarter) {
    constexpr std::uint64_t kNodesBetweenPolls = 1 << 16;
    if (quarter.rows == 0) {
      solutions_ += bit(quarter.chains);
      return;
    }
    const int row = std::countr_zero(quarter.rows);
    for (Mask squares = open(quarter, row); squares != 0; squares = withoutLowestBit(squares)) {
      if (++nodes_ % kNodesBetweenPolls == 0) throwIfStopped(stop_);
      with(quarter, row, std::countr_zero(squares), [&](const Quarter& next) { fill(next); });
    }
  }

  int offset_;
  Ends ends_;
  const std::stop_token& stop_;
  Count solutions_ = 0;
  std::uint64_t nodes_ = 0;
};

template <Turn kTurn>
std::vector<Start> startsOf(int n) {
  // Fewer queens are not worth a task.
  constexpr int kQueensLeft = 7;
  const auto lines = static_cast<std::uint32_t>(allLines(n / 2));
  std::vector<Start> starts = {{{.rows = lines, .columns = lines}, {}}};
  std::iota(starts[0].ends.begin(), starts[0].ends.end(), 0);
  const int queens = n / periodOf(kTurn);
  if (n % periodOf(kTurn) > 1) return {};  // the turn moves all queens but one on the centre
  const std::stop_token never;
  for (int depth = 0; starts.size() < kEnoughSubproblems && queens - depth > kQueensLeft; ++depth) {
    std::vector<Start> next;
    for (const Start& start : starts) SymmetricSearch<kTurn>(n, start.ends, never).split(start, depth, next);
    starts = std::move(next);
  }
  return starts;
}

template <Turn kTurn>
std::unique_ptr<Plan> planTurn(int n) {
  const auto starts = std::make_shared<const std::vector<Start>>(startsOf<kTurn>(n));
  const auto solver = [=](const Piece& piece, const std::stop_token& stop) {
    const Start& start = (*starts)[piece.id];
    return SymmetricSearch<kTurn>(n, start.ends, stop).count(start.quarter).times(start.weight);
  };
  Fingerprint fingerprint;
  for (const Start& start : *starts) {
    fingerprint.add(std::uint64_t{start.quarter.rows} << 32 | start.quarter.columns);
    fingerprint.add(start.weight);
  }
  return planSubproblems("symmetric-v1", starts->size(), fingerprint,
                         [=](const Kernels& /*unused*/) { return Solver(solver); });
}

}  // namespace

std::unique_ptr<Plan> planSymmetric(int n, Turn turn) {
  return turn == Turn::kHalf ? planTurn<Turn::kHalf>(n) : planTurn<Turn::kQuarter>(n);
}

}  // namespace nqueens
