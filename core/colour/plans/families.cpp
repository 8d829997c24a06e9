#include "core/colour/plans/families.h"

#include "core/colour/plans/block_pieces.h"
#include "core/colour/plans/necklace_pieces.h"
#include "core/colour/plans/turned_pieces.h"

namespace nqueens::colour {

// Each family was timed in both kinds, up to n = 29. Small boards have too few trunks in a cell for blocks to
// pay. The most crowded families gain more by the spread cut, which blocks lack.
Kind kindInV2(int n, int queens) {
  struct Range {
    int n;
    int leastQueens;
    int mostQueens;
  };
  constexpr Range kInBlocks[] = {{22, 14, 14}, {23, 13, 15}, {24, 14, 16}, {25, 13, 18}, {26, 14, 18},
                                 {27, 14, 19}, {28, 16, 20}, {29, 15, 21}, {30, 16, 20}};
  for (const Range& range : kInBlocks) {
    if (range.n == n && queens >= range.leastQueens && queens <= range.mostQueens) return Kind::kBlocks;
  }
  return Kind::kNecklaces;
}

// Turning saves the shapes that leave room at the board's edges. A crowded colour spends its time on those
// that do not, so only the families next to the level one gain by it.
Kind kindInV3(int n, int queens) {
  constexpr int kMostTurned[] = {14, 16, 16, 18};  // from n = 24
  const bool turns = n >= 24 && n % 2 == 0 && queens <= kMostTurned[n / 2 - 12];
  return turns ? Kind::kTurnedBlocks : kindInV2(n, queens);
}

Families::Families(int n, KindOf kindOf) : sizes_(n) {
  // Black's two classes have equally many queens, so for even n both colours have an even number.
  for (int queens = (n + 1) / 2; queens <= n; ++queens) {
    if (n % 2 == 0 && queens % 2 == 1) continue;
    queens_.push_back(queens);
    const bool isLevel = 2 * queens == n;  // both colours are as costly, and only one can have stars
    const Kind kind = isLevel ? Kind::kNecklaces : kindOf(n, queens);
    const auto make = kind == Kind::kNecklaces ? necklaceFamily
                      : kind == Kind::kBlocks  ? blockFamily
                                               : turnedFamily;
    families_[queens] = make(n, queens, sizes_);
  }
}

}  // namespace nqueens::colour
