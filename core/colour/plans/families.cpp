// Which kind each family is, in each plan.

#include "core/colour/plans/family_plan.h"

namespace nqueens::colour {

// Each family was timed in both kinds, up to n = 29. Small boards have too few trunks in a cell for blocks to
// pay. The most crowded families gain more by the spread cut, which blocks lack.
Choice choiceInV2(int n, int queens) {
  struct Range {
    int n;
    int leastQueens;
    int mostQueens;
  };
  constexpr Range kInBlocks[] = {{22, 14, 14}, {23, 13, 15}, {24, 14, 16}, {25, 13, 18}, {26, 14, 18},
                                 {27, 14, 19}, {28, 16, 20}, {29, 15, 21}, {30, 16, 20}};
  const bool isInBlocks = std::ranges::any_of(kInBlocks, [&](const Range& range) {
    return range.n == n && queens >= range.leastQueens && queens <= range.mostQueens;
  });
  return {isInBlocks ? Kind::kBlocks : Kind::kNecklaces,
          {.longestPiece = n <= 28 ? 40e9 : INFINITY, .isOfV2 = true}};
}

// Turning saves the shapes that leave room at the board's edges. A crowded colour spends its time on those
// that do not, so only the families next to the level one gain by it. The paces were timed on a slow core
// with AVX2, so that pieces end in time on any.
Choice choiceInV3(int n, int queens) {
  struct Line {
    int n;
    int queens;
    Kind kind;
    double pace;
  };
  using enum Kind;
  // clang-format off
  constexpr Line kLines[] = {
    {23, 13, kBlocks, 1}, {23, 14, kBlocks, 1}, {23, 15, kBlocks, 1},
    {24, 14, kTurnedBlocks, 1.6}, {24, 16, kBlocks, 1},
    {25, 13, kBlocks, 1}, {25, 14, kBlocks, 1.2}, {25, 15, kBlocks, 1.1}, {25, 16, kBlocks, 1},
    {25, 17, kBlocks, 0.9}, {25, 18, kBlocks, 0.8},
    {26, 14, kTurnedBlocks, 1.6}, {26, 16, kTurnedBlocks, 1.6}, {26, 18, kBlocks, 0.8},
    {27, 14, kBlocks, 1.4}, {27, 15, kBlocks, 1.2}, {27, 16, kBlocks, 1.1}, {27, 17, kBlocks, 0.8},
    {27, 18, kBlocks, 0.7}, {27, 19, kBlocks, 0.7}, {27, 20, kBlocks, 1},
    {28, 16, kTurnedBlocks, 1.9}, {28, 18, kBlocks, 0.7}, {28, 20, kBlocks, 0.9},
    {29, 15, kBlocks, 1.4}, {29, 16, kBlocks, 1.4}, {29, 17, kBlocks, 0.8}, {29, 18, kBlocks, 0.7},
    {29, 19, kBlocks, 0.6}, {29, 20, kBlocks, 1.1}, {29, 21, kBlocks, 0.9}, {29, 22, kBlocks, 1.1},
    {30, 16, kTurnedBlocks, 1.8}, {30, 18, kTurnedBlocks, 1.1}, {30, 20, kBlocks, 0.8}, {30, 22, kBlocks, 1.4}};
  // clang-format on
  // A smaller count needs shorter pieces to fill a large machine.
  const double longest = n <= 24 ? 3e9 : n <= 26 ? 20e9 : 70e9;
  for (const Line& line : kLines) {
    if (line.n == n && line.queens == queens)
      return {line.kind, {.longestPiece = longest, .pace = line.pace}};
  }
  return {kNecklaces, {.longestPiece = longest, .pace = 2}};
}

Families makeFamilies(int n, Choose choose, const ListSizes& sizes) {
  Families families;
  // Black's two classes have equally many queens, so for even n both colours have an even number.
  for (int queens = (n + 1) / 2; queens <= n; ++queens) {
    if (n % 2 == 0 && queens % 2 == 1) continue;
    const bool isLevel = 2 * queens == n;  // both colours are as costly, and only one can have stars
    const Choice choice = choose(n, queens);
    const Kind kind = isLevel ? Kind::kNecklaces : choice.kind;
    const auto make = kind == Kind::kNecklaces ? necklaceFamily
                      : kind == Kind::kBlocks  ? blockFamily
                                               : turnedFamily;
    families[queens] = make(n, queens, sizes, choice.cutting);
  }
  return families;
}

}  // namespace nqueens::colour
