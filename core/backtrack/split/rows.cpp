// The row split: a subproblem for each legal way to fill the first rows.

#include <bit>
#include <vector>

#include "core/backtrack/split/split.h"
#include "core/base/bits.h"
#include "core/board/symmetry.h"
#include "nqueens/error.h"

namespace nqueens {
namespace {

// The limit on bytes keeps a count under 50 MB. That on prefixes refuses a hopeless depth within a second,
// also where few prefixes reach that depth.
constexpr std::size_t kMostBytes = 32 << 20;
constexpr std::size_t kMostPrefixes = 20'000'000;

class RowSplitter {
 public:
  RowSplitter(const Problem& problem, int depth)
      : problem_(problem), depth_(depth), split_(problem, "rows-v1-depth" + std::to_string(depth)) {}

  Split run(Purpose purpose) && {
    extend(allLines(problem_.size()), 0, 0, purpose == Purpose::kCount && symmetriesOf(problem_)[kMirror], 1);
    return std::move(split_);
  }

 private:
  // While the board with its queens is `symmetric`, the left half of a row stands for the right half too.
  void extend(Mask free, Mask rightward, Mask leftward, bool symmetric, unsigned weight) {
    if (++prefixes_ > kMostPrefixes || split_.bytes() > kMostBytes) {
      throw InvalidInput("split depth " + std::to_string(depth_) +
                         " makes too many subproblems to keep at n = " + std::to_string(problem_.size()) +
                         "; use a smaller depth");
    }
    const auto row = static_cast<int>(queens_.size());
    if (row == depth_) return split_.add(queens_, weight);

    const int n = problem_.size();
    Mask open = problem_.open(row) & free & ~(rightward | leftward);
    if (symmetric) open &= allLines((n + 1) / 2);
    for (; open != 0; open = withoutLowestBit(open)) {
      const Mask queen = lowestBit(open);
      const int column = std::countr_zero(queen);
      const bool central = 2 * column + 1 == n;
      queens_.push_back({row, column});
      extend(free ^ queen, (rightward | queen) << 1, (leftward | queen) >> 1, symmetric && central,
             symmetric && !central ? 2 : weight);
      queens_.pop_back();
    }
  }

  const Problem& problem_;
  int depth_;
  Split split_;
  std::vector<Square> queens_;
  std::size_t prefixes_ = 0;
};

}  // namespace

Split splitRows(const Problem& problem, Purpose purpose, int depth) {
  return RowSplitter(problem, depth).run(purpose);
}

Split splitFirstRows(const Puzzle& puzzle, Purpose purpose) {
  assert(puzzle.attacks() == nullptr);
  const Problem& problem = puzzle.problem();
  for (int rows = std::min(problem.size(), 1);; ++rows) {
    Split split = splitRows(problem, purpose, rows);
    if (split.size() >= kEnoughSubproblems || problem.size() - rows <= kRowsLeft) return split;
  }
}

}  // namespace nqueens
