// The plans of the backtracking methods: a problem cut into subproblems by placing some queens.
#pragma once

#include <array>
#include <deque>
#include <memory>
#include <span>
#include <string>

#include "core/backtrack/search.h"
#include "core/base/fingerprint.h"
#include "core/board/puzzle.h"
#include "core/plan/plan.h"

namespace nqueens {

// A split for counting may let one subproblem stand for its symmetric images. One for listing may not.
enum class Purpose { kCount, kList };

struct Subproblem {
  Problem problem;
  unsigned weight = 1;  // how many symmetric subproblems it stands for
};

// Subproblems whose weighted counts add up to the problem's. Each is kept as its extra queens.
class Split {
 public:
  // `name` becomes the plan's: see Plan::name.
  Split(Puzzle puzzle, std::string name) : puzzle_(std::move(puzzle)), name_(std::move(name)) {}

  void add(std::span<const Square> queens, unsigned weight);

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] std::size_t bytes() const;
  [[nodiscard]] Fingerprint fingerprint() const { return fingerprint_; }
  [[nodiscard]] Subproblem operator[](std::size_t i) const;

 private:
  struct Entry {
    std::uint32_t firstQueen;
    std::uint16_t queens;
    std::uint16_t weight;
  };

  Puzzle puzzle_;
  std::string name_;
  // Deques grow without a second copy, which would double the peak memory of a deep split.
  std::deque<Entry> entries_;
  std::deque<std::array<std::uint8_t, 2>> queens_;
  Fingerprint fingerprint_;  // of all subproblems
};

// A default split makes at least this many subproblems where they are worth a task each: 16 for each of
// 512 cores. It is part of the plans' meaning.
constexpr std::size_t kEnoughSubproblems = 8192;

// A default split leaves this many rows, or its subproblems would cost less than their tasks.
constexpr int kRowsLeft = 9;

// Every legal way to fill the first `depth` rows. To count on a board that is its own mirror image, one of
// each mirrored pair stands for both. Throws InvalidInput if the subproblems would take too much memory.
Split splitRows(const Problem& problem, Purpose purpose, int depth);

// This is splitRows at the usual depth, which is the least that gives enough subproblems.
Split splitFirstRows(const Puzzle& puzzle, Purpose purpose);
int usualSplitDepth(const Problem& problem);

// The queens of the top and bottom rows and the outer columns of an empty board with n >= 2. One of each
// orbit under the board's 8 symmetries stands for all.
Split splitBorder(int n);

using SolverMaker = std::function<Solver(const Kernels&)>;

// The plan whose pieces are `count` subproblems, with ids from 0 and this fingerprint.
std::unique_ptr<Plan> planSubproblems(std::string name, std::size_t count, Fingerprint fingerprint,
                                      SolverMaker makeSolver);

// The plan whose pieces are those of a split, each counted by `search`.
std::unique_ptr<Plan> planSearch(Split subproblems, Search search);

// The plan symmetric-v1 counts the solutions of an empty board, n <= 64, that the turn leaves unchanged.
std::unique_ptr<Plan> planSymmetric(int n, Turn turn);

}  // namespace nqueens
