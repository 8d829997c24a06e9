#include "core/board/published.h"

#include <cstdint>
#include <span>

namespace nqueens {
namespace {

// OEIS A000170. The last, for n = 28, is from Sergii Cherepanov's ColorSplit, and not yet confirmed.
constexpr std::uint64_t kCounts[] = {1,
                                     1,
                                     0,
                                     0,
                                     2,
                                     10,
                                     4,
                                     40,
                                     92,
                                     352,
                                     724,
                                     2680,
                                     14200,
                                     73712,
                                     365596,
                                     2279184,
                                     14772512,
                                     95815104,
                                     666090624,
                                     4968057848,
                                     39029188884,
                                     314666222712,
                                     2691008701644,
                                     24233937684440,
                                     227514171973736,
                                     2207893435808352,
                                     22317699616364044,
                                     234907967154122528,
                                     2564269152506723832};

// OEIS A002562.
constexpr std::uint64_t kUniqueCounts[] = {1,
                                           1,
                                           0,
                                           0,
                                           1,
                                           2,
                                           1,
                                           6,
                                           12,
                                           46,
                                           92,
                                           341,
                                           1787,
                                           9233,
                                           45752,
                                           285053,
                                           1846955,
                                           11977939,
                                           83263591,
                                           621012754,
                                           4878666808,
                                           39333324973,
                                           336376244042,
                                           3029242658210,
                                           28439272956934,
                                           275986683743434,
                                           2789712466510289,
                                           29363495934315694};

std::optional<Count> lookUp(std::span<const std::uint64_t> values, int n) {
  if (n < 0 || n >= std::ssize(values)) return std::nullopt;
  return values[n];
}

}  // namespace

std::optional<Count> publishedCount(int n) { return lookUp(kCounts, n); }

std::optional<Count> publishedUniqueCount(int n) { return lookUp(kUniqueCounts, n); }

}  // namespace nqueens
