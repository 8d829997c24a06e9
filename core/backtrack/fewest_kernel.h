// The fewest method's search. It is scalar, and a kernel only so that it gets each instruction set's
// population count and shifts.
#pragma once

#include "core/backtrack/fewest.h"
#include "core/backtrack/search.h"
#include "core/base/stop.h"
#include "core/simd/operations.h"

namespace nqueens {

// With kByTable the kernel looks attacks up, and else it shifts.
template <SimdOperations Simd, bool kByTable = false>
class FewestKernel {
 public:
  static Tally run(const FewestJob& job) {
    if (!kByTable && job.attacks != nullptr) return FewestKernel<Simd, true>::run(job);
    FewestKernel kernel(job);
    Rows rows;
    Census census;
    for (int row = 0; row < job.n; ++row) {
      rows.open[row] = job.open[row];
      rows.index[row] = row;
      census.add(job.open[row], row);
    }
    kernel.branch(rows, job.n, job.n == 0 ? 0 : ~Mask{0} >> (64 - job.n), census);
    return {.solutions = kernel.solutions_, .nodes = kernel.nodes_};
  }

 private:
  using Mask = std::uint64_t;

  // The rows that still need a queen, side by side.
  struct Rows {
    Mask open[Problem::kMaxSize];
    std::uint8_t index[Problem::kMaxSize];
  };

  // How many open squares the lines have. Columns are counted all at once, and only up to kCounted:
  // beyond that some row is nearly always as narrow.
  struct Census {
    static constexpr int kCounted = 4;
    static constexpr int kSlotBits = 6;
    Mask moreThan[kCounted] = {};  // the columns with more than 0, 1, ... open squares
    unsigned narrowestRow = ~0U;   // its number of squares, with its slot in the low bits

    void add(Mask open, unsigned slot) {
      for (int i = kCounted - 1; i > 0; --i) moreThan[i] |= moreThan[i - 1] & open;
      moreThan[0] |= open;
      const unsigned row = __builtin_popcountll(open) << kSlotBits | slot;
      narrowestRow = row < narrowestRow ? row : narrowestRow;
    }
  };

  explicit FewestKernel(const FewestJob& job) : job_(job), mostNodes_(job.mostNodes) {}

  void branch(const Rows& rows, int count, Mask free, const Census& census) {
    if (count == 0) {
      ++solutions_;
      if (job_.found != nullptr) job_.found->add(columns_);
      if (job_.endsAtFirst) mostNodes_ = 0;
      return;
    }
    if (census.moreThan[0] != free) return;
    if (count > kRowsWithoutPolling) throwIfStopped(*job_.stop);

    const unsigned inRow = census.narrowestRow >> Census::kSlotBits;
    for (unsigned squares = 1; squares < inRow && squares < Census::kCounted; ++squares) {
      const Mask narrower = free & ~census.moreThan[squares];
      if (narrower == 0) continue;
      const Mask column = narrower & -narrower;
      Mask slots = 0;
      for (int slot = 0; slot < count; ++slot) slots |= Mask{(rows.open[slot] & column) != 0} << slot;
      for (; slots != 0; slots &= slots - 1) place(rows, count, free, __builtin_ctzll(slots), column);
      return;
    }
    const int slot = census.narrowestRow % (1 << Census::kSlotBits);
    for (Mask open = rows.open[slot]; open != 0; open &= open - 1) {
      place(rows, count, free, slot, open & -open);
    }
  }

  void place(const Rows& rows, int count, Mask free, int slot, Mask queen) {
    if (nodes_ >= mostNodes_) return;
    ++nodes_;
    const int row = rows.index[slot];
    columns_[row] = __builtin_ctzll(queen);
    const Mask* const attacks = kByTable ? job_.attacks + (row * job_.n + columns_[row]) * job_.n : nullptr;
    Rows rest;
    Census census;
    for (int to = 0; to < count - 1; ++to) {
      const int from = to + (to >= slot ? 1 : 0);
      const int distance = __builtin_abs(rows.index[from] - row);
      rest.open[to] = rows.open[from] &
                      ~(kByTable ? attacks[rows.index[from]] : queen | queen << distance | queen >> distance);
      rest.index[to] = rows.index[from];
      census.add(rest.open[to], to);
    }
    branch(rest, count - 1, free ^ queen, census);
  }

  const FewestJob& job_;
  std::uint64_t mostNodes_;
  std::uint8_t columns_[Problem::kMaxSize] = {};
  std::uint64_t solutions_ = 0;
  std::uint64_t nodes_ = 0;
};

}  // namespace nqueens
