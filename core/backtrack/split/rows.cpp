// The row split: a subproblem for each legal way to fill the first rows.

#include <utility>
#include <vector>

#include "core/backtrack/split/first_rows.h"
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
    extend(FirstRows(problem_, purpose));
    return std::move(split_);
  }

 private:
  void extend(const FirstRows& rows) {
    if (++prefixes_ > kMostPrefixes || split_.bytes() > kMostBytes) {
      throw InvalidInput("split depth " + std::to_string(depth_) +
                         " makes too many subproblems to keep at n = " + std::to_string(problem_.size()) +
                         "; use a smaller depth");
    }
    if (rows.depth() == depth_) return split_.add(queens_, rows.weight());
    for (Mask open = rows.open(); open != 0; open = withoutLowestBit(open)) {
      queens_.push_back({rows.depth(), std::countr_zero(open)});
      extend(rows.with(lowestBit(open)));
      queens_.pop_back();
    }
  }

  const Problem& problem_;
  int depth_;
  Split split_;
  std::vector<Square> queens_;
  std::size_t prefixes_ = 0;
};

std::pair<Split, int> splitDeepEnough(const Problem& problem, Purpose purpose) {
  for (int rows = std::min(problem.size(), 1);; ++rows) {
    Split split = splitRows(problem, purpose, rows);
    if (split.size() >= kEnoughSubproblems || problem.size() - rows <= kRowsLeft)
      return {std::move(split), rows};
  }
}

}  // namespace

Split splitRows(const Problem& problem, Purpose purpose, int depth) {
  return RowSplitter(problem, depth).run(purpose);
}

Split splitFirstRows(const Puzzle& puzzle, Purpose purpose) {
  assert(puzzle.attacks() == nullptr);
  return splitDeepEnough(puzzle.problem(), purpose).first;
}

int usualSplitDepth(const Problem& problem) { return splitDeepEnough(problem, Purpose::kCount).second; }

}  // namespace nqueens
