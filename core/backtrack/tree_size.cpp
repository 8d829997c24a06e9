#include "core/backtrack/tree_size.h"

#include "core/backtrack/fewest.h"
#include "core/base/random.h"

namespace nqueens {
namespace {

std::vector<Square> squaresOfRow(const Problem& problem, int row) {
  std::vector<Square> squares;
  for (int column = 0; column < problem.size(); ++column) {
    if ((problem.open(row) & bit(column)) != 0) squares.push_back({row, column});
  }
  return squares;
}

}  // namespace

// If all nodes of a level had as many children as the path's, the next level would have their product.
double treeSize(const Problem& problem, Order order) {
  constexpr int kPaths = 64;
  Random random(0);
  double nodes = 0;
  for (int path = 0; path < kPaths; ++path) {
    Problem rest = problem;
    std::vector<Square> queens;
    double level = 1;
    for (int row = 0; row < problem.size(); ++row) {
      const std::vector<Square> choices =
          order == Order::kByRows ? squaresOfRow(rest, row) : narrowestLine(rest, queens);
      if (choices.empty()) break;
      nodes += level *= static_cast<double>(choices.size());
      rest.place(queens.emplace_back(choices[random.below(choices.size())]));
    }
  }
  return nodes / kPaths;
}

}  // namespace nqueens
