#include "core/board/published.h"

#include <span>

namespace nqueens {
namespace {

// clang-format off
// OEIS A000170. Q(28) is from Sergii Cherepanov's ColorSplit and from Peter Allen Webb's pnqueens. Q(29) is
// from pnqueens alone, of September 2026, and is too large for a literal.
constexpr Count kCounts[] = {
    1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104,
    666090624, 4968057848, 39029188884, 314666222712, 2691008701644, 24233937684440, 227514171973736,
    2207893435808352, 22317699616364044, 234907967154122528, 2564269152506723832,
    Count{2889891994382815832} * 10 + 8};

// OEIS A032522.
constexpr Count kHalfTurnCounts[] = {
    1, 1, 0, 0, 2, 2, 4, 8, 4, 16, 12, 48, 80, 136, 420, 1240, 3000, 8152, 18104, 44184, 144620, 375664,
    1250692, 3581240, 11675080, 34132592, 115718268, 320403024, 1250901440, 3600075088, 14589438024,
    43266334696, 181254386312};

// OEIS A033148.
constexpr Count kQuarterTurnCounts[] = {
    1, 1, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 64, 128, 0, 0, 480, 704, 0, 0, 3328, 3264, 0, 0, 32896,
    43776, 0, 0, 406784};
// clang-format on

}  // namespace

std::optional<Count> publishedCount(int n, Turn turn) {
  const std::span<const Count> tables[] = {kCounts, kHalfTurnCounts, kQuarterTurnCounts};
  const std::span<const Count> counts = tables[static_cast<int>(turn)];
  return 0 <= n && n < std::ssize(counts) ? std::optional(counts[n]) : std::nullopt;
}

std::string_view sequenceOf(Turn turn) {
  return turn == Turn::kNone ? "OEIS A000170" : turn == Turn::kHalf ? "OEIS A032522" : "OEIS A033148";
}

std::string standingOf(int n, Turn turn) {
  if (turn != Turn::kNone) return "which is in " + std::string(sequenceOf(turn));
  if (!isConfirmed(n)) return "which only one program had found, Peter Allen Webb's pnqueens";
  return n < 28 ? "which several programs have found"
                : "which at least two programs have found, Sergii Cherepanov's ColorSplit and Peter Allen "
                  "Webb's pnqueens";
}

bool isConfirmed(int n) { return n <= 28; }

}  // namespace nqueens
