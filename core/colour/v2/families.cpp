#include "core/colour/v2/families.h"

#include "core/colour/v2/blocks/family.h"
#include "core/colour/v2/necklaces/family.h"
#include "core/colour/v2/row_set_family.h"

namespace nqueens::colour::v2 {

Kind fastestKind(int n, int queens) {
  if (const char* k = getenv("KIND"))
    return *k == 'b' && queens <= 22 && 4 * queens <= 3 * n + 4 ? Kind::kBlocks : Kind::kShapes;
  return Kind::kShapes;
}

Families::Families(int n, KindOf kindOf) : model_(n) {
  const bool hasNecklaces = n % 2 == 0 && n > 0;
  if (!hasNecklaces) rowSets_.emplace(n);
  // Black's two classes have equally many queens, so for even n both colours have an even number.
  for (int queens = (n + 1) / 2; queens <= n; ++queens) {
    if (n % 2 == 0 && queens % 2 == 1) continue;
    queens_.push_back(queens);
    const bool isLevel = 2 * queens == n;  // both colours are as costly, and only one can have stars
    families_[queens] = !isLevel && kindOf(n, queens) == Kind::kBlocks ? blockFamily(n, queens, model_)
                        : hasNecklaces                                 ? necklaceFamily(n, queens, model_)
                                       : rowSetFamily(n, queens, *rowSets_, model_);
  }
}

}  // namespace nqueens::colour::v2
