// Estimates how many nodes a search would have, without running it.
#pragma once

#include "nqueens/problem.h"

namespace nqueens {

enum class Order { kByRows, kNarrowestFirst };

// Knuth's estimate (1975), from a few random paths that are always the same. It is often out by a factor
// of 3.
double treeSize(const Problem& problem, Order order);

}  // namespace nqueens
