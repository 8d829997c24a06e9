// Backtracking on the narrowest row or column of a small position, with all of its lines in a few vectors.
//
// A lane is one line's open squares, rows first and then columns. So each square stands in two lanes, and a
// queen is placed by one operation on each vector:
//
//     lane       row 0  row 1  row 2   column 0  column 1  column 2
//     lines      1 1 0  0 1 1  1 0 1   1 0 1     1 1 0     0 1 1
//     attacks    x x x  1 1 0  1 0 1   x x x     1 1 0     1 0 1      of a queen on row 0, column 0
//
// One node after another would keep the CPU waiting, for each is a long chain that ends in a branch that
// cannot be predicted. So a step takes many moves of one depth, and works on them without such branches.
#pragma once

#include <cstdint>

#include "core/simd/vector.h"

namespace nqueens::finding {

struct FinishJob {
  static constexpr int kMostRows = 32;
  static constexpr int kLaneMultiple = 16;
  static constexpr std::size_t kScratchBytes = 512 << 10;

  int rows = 0;
  int lanes = 0;                           // twice the rows, rounded up to kLaneMultiple
  const std::uint32_t* lines = nullptr;    // Only the lanes beyond the columns are 0.
  const std::uint32_t* attacks = nullptr;  // the lanes for each open square, at (row * rows + column) * lanes
  std::uint64_t mostNodes = 0;             // The search ends a little after so many.
  void* scratch = nullptr;                 // It has kScratchBytes, aligned for vectors.

  // The answer.
  std::uint64_t nodes = 0;
  bool isFound = false;
  std::uint8_t columns[kMostRows] = {};
};

template <SimdOperations Simd, int kLanes = FinishJob::kLaneMultiple>
class FinishKernel {
 public:
  static void run(FinishJob& job) {
    if constexpr (kLanes < 2 * FinishJob::kMostRows) {
      if (job.lanes > kLanes) return FinishKernel<Simd, kLanes + FinishJob::kLaneMultiple>::run(job);
    }
    Level& first = *static_cast<Level*>(job.scratch);
    for (int i = 0; i < kVectors; ++i) first.nodes[0].vectors[i] = V::load(job.lines + i * V::kLanes);
    first.free[0] = first.nodes[0].nonzero();
    job.isFound = fill(job, first, 1, job.rows) >= 0;
  }

 private:
  using V = Vector<Simd>;
  static constexpr int kVectors = kLanes / V::kLanes;

  struct Lines {
    typename Simd::Words vectors[kVectors];

    [[nodiscard]] std::uint64_t nonzero() const {
      std::uint64_t lanes = 0;
      for (int i = 0; i < kVectors; ++i) lanes |= std::uint64_t{Simd::nonzero(vectors[i])} << i * V::kLanes;
      return lanes;
    }
  };

  static constexpr int kStep = 32;

  // A queen for one node.
  struct Move {
    std::uint8_t node;
    std::uint8_t row;
    std::uint8_t column;
  };

  // The nodes of one depth that are under way. The next depth follows it in the scratch.
  struct Level {
    Lines nodes[kStep];
    std::uint64_t free[kStep];  // the lanes without a queen; each has a square
    Move madeBy[kStep];
    Move moves[kStep * FinishJob::kMostRows + 2];
  };
  static_assert(sizeof(Level) * (FinishJob::kMostRows + 1) <= FinishJob::kScratchBytes);

  // Takes a square out of every line, until some have none left. Nearly always twice is enough.
  static int narrowest(Lines lines, std::uint64_t free) {
    const auto thin = [&] {
      for (auto& vector : lines.vectors) vector &= vector - 1;
      return free & ~lines.nonzero();
    };
    const std::uint64_t ofOne = thin();
    std::uint64_t emptied = thin() & (ofOne | -std::uint64_t{ofOne == 0});
    while (emptied == 0) emptied = thin();
    return __builtin_ctzll(emptied);
  }

  // A move for each square of each node's narrowest line. Returns their end.
  static Move* listMoves(Level& level, int nodes, int rows) {
    Move* end = level.moves;
    for (int node = 0; node < nodes; ++node) {
      const int lane = narrowest(level.nodes[node], level.free[node]);
      const int isColumn = -static_cast<int>(lane >= rows);
      std::uint32_t open = level.nodes[node].vectors[lane / V::kLanes][lane % V::kLanes];
      const auto add = [&] {
        const int across = __builtin_ctzll(open | std::uint64_t{1} << 32);
        *end = {static_cast<std::uint8_t>(node),
                static_cast<std::uint8_t>((across & isColumn) | (lane & ~isColumn)),
                static_cast<std::uint8_t>(((lane - rows) & isColumn) | (across & ~isColumn))};
        end += open != 0 ? 1 : 0;
        open &= open - 1;
      };
      add();
      add();
      while (open != 0) add();  // NOLINT(bugprone-infinite-loop): add takes a bit off
    }
    return end;
  }

  // One of the level's nodes that can be completed, or -1.
  static int fill(FinishJob& job, Level& level, int nodes, int rowsLeft) {
    if (rowsLeft == 0) return 0;
    const int rows = job.rows;
    const std::uint32_t* const table = job.attacks;
    Level& next = *(&level + 1);
    const Move* const end = listMoves(level, nodes, rows);
    for (const Move* move = level.moves; move != end && job.nodes < job.mostNodes;) {
      const Move* const first = move;
      int alive = 0;
      for (; move != end && alive < kStep; ++move) {
        const std::uint32_t* const attacks = table + (move->row * rows + move->column) * kLanes;
        Lines lines = level.nodes[move->node];
        for (int i = 0; i < kVectors; ++i) lines.vectors[i] &= ~V::load(attacks + i * V::kLanes);
        const std::uint64_t free = level.free[move->node] ^ std::uint64_t{1} << move->row ^
                                   std::uint64_t{1} << (rows + move->column);
        next.madeBy[alive] = *move;
        next.nodes[alive] = lines;
        next.free[alive] = free;
        alive += (free & ~lines.nonzero()) == 0 ? 1 : 0;
      }
      job.nodes += move - first;
      if (const int found = alive > 0 ? fill(job, next, alive, rowsLeft - 1) : -1; found >= 0) {
        job.columns[next.madeBy[found].row] = next.madeBy[found].column;
        return next.madeBy[found].node;
      }
    }
    return -1;
  }
};

}  // namespace nqueens::finding
