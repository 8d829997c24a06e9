// The queens whose squares are settled before any search.
#pragma once

#include "nqueens/problem.h"

namespace nqueens {

// The same problem, in which each row's only open square has been placed on. That can leave another row with
// one square, or with none.
Problem withKnownQueens(Problem problem);

}  // namespace nqueens
