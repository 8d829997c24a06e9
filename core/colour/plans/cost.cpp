#include "core/colour/plans/cost.h"

#include <algorithm>

namespace nqueens::colour {
namespace {

double cells(const Colour& colour) {
  return static_cast<double>(colour.sliced.groups) * colour.probing.groups;
}

// The join that the costs assume for the fuller colour. Unlike betterJoin, it may never change.
Join costedJoin(const Colour& colour) {
  return crowding(colour) > std::min(2.15, 1 + colour.sliced.n / 24.0) ? Join::kSparse : Join::kDense;
}

}  // namespace

// The joins' constants are a least-squares fit to 7,000 timed row sets from n = 19 to 26.
double rowSetCost(const ListSizes& sizes, const Colour& lesser, const Colour& fuller) {
  return 10'000 + 2.5 * cells(lesser) + joinCost(sizes, lesser, Join::kDense) +
         joinCost(sizes, fuller, costedJoin(fuller));
}

double joinCost(const ListSizes& sizes, const Colour& colour, Join join) {
  const double sliced = sizes.placements(colour.sliced);
  const double probing = sizes.placements(colour.probing);
  const double pairs = sliced * probing;
  const double tested = pairs / eighthRoot(pairs);  // longer lists cluster better
  const double squared = crowding(colour) * crowding(colour);
  const double listsAndTables = 0.9 * sliced + 0.3 * probing;
  return listsAndTables +
         tested * (join == Join::kDense ? 0.07 / (1 + 0.445 * squared) : 0.27 / (squared * squared));
}

}  // namespace nqueens::colour
