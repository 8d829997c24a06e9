#include "core/colour/v2/family.h"

#include <algorithm>
#include <utility>

#include "core/base/bits.h"

namespace nqueens::colour {
namespace {

template <class Function>
Bundle mapped(Bundle bundle, Function function) {
  for (Lines& set : bundle.sets) set = function(set);
  return bundle;
}

Bundle bundleOf(const Star& star, std::uint32_t rank) {
  return {star.sets(), std::vector<unsigned>(std::popcount(star.spares), 1), rank};
}

}  // namespace

Family::Family(int n, int k, int mostSpares) : n_(n), k_(k), blackHasMore_(2 * (2 * k + n % 2) < n) {
  n % 2 == 0 ? cutForEvenSize(mostSpares) : cutForOddSize(mostSpares);
  for (const int parity : {kEven, kOdd}) {
    for (const Bundle& bundle : bundles_[parity]) {
      axes_[parity].sets.insert(axes_[parity].sets.end(), bundle.sets.begin(), bundle.sets.end());
      axes_[parity].ranks.resize(axes_[parity].sets.size(), bundle.rank);
    }
    for (const Lines set : axes_[parity].sets)
      axes_[parity].complements.push_back(allLines(lineCount(n, parity)) ^ set);
  }
}

// A half turn swaps the even lines with the odd ones, so the odd bundles are the even ones, mirrored. In the
// level family, mirroring the board swaps a set with its complement, so stars alternate with their
// complements.
void Family::cutForEvenSize(int mostSpares) {
  const int width = n_ / 2;
  const auto image = [&](Lines set) -> Lines { return isLevel() ? allLines(width) ^ set : set; };
  std::uint32_t rank = 0;
  for (const Star& star : cutIntoStars(width, k_, mostSpares, image)) {
    bundles_[kEven].push_back(bundleOf(star, rank++));
    if (isLevel()) bundles_[kEven].push_back(mapped(bundles_[kEven].back(), image));
  }
  for (const Bundle& bundle : bundles_[kEven]) {
    bundles_[kOdd].push_back(mapped(bundle, [&](Lines set) -> Lines { return reversed(set, width); }));
  }
}

// Each reflection keeps the parities. Of two mirrored sets of odd lines, one stands for both, and only the
// odd lines have ranks.
void Family::cutForOddSize(int mostSpares) {
  const int width = n_ / 2;
  const int odd = blackHasMore_ ? width - k_ : k_;
  for (const Star& star :
       cutIntoStars(width + 1, blackHasMore_ ? odd : odd + 1, mostSpares, std::identity())) {
    bundles_[kEven].push_back(bundleOf(star, 0));
  }
  const auto mirrored = [&](Lines set) -> Lines { return reversed(set, width); };
  for (const Star& star : cutIntoStars(width, odd, mostSpares, mirrored)) {
    Bundle& bundle = bundles_[kOdd].emplace_back(bundleOf(star, bundles_[kOdd].size()));
    for (std::size_t i = 0; i < bundle.sets.size(); ++i)
      bundle.weights[i] = bundle.sets[i] == mirrored(bundle.sets[i]) ? 1 : 2;
  }
}

// A strip has the bundle with the higher rank in common.
std::uint32_t Family::stripCount() const { return bundles_[kOdd].back().rank + 1; }

std::uint32_t Family::blocksIn(std::uint32_t strip) const {
  if (n_ % 2 == 1) return bundles_[kEven].size();
  return (stripCount() - strip) * (isLevel() ? 2 : 1);
}

Block Family::block(std::uint32_t strip, std::uint32_t place) const {
  const std::uint32_t rank = stripCount() - 1 - strip;
  const auto groups = [&](int parity) -> std::uint32_t {
    return std::ranges::upper_bound(axes_[parity].ranks, rank) - axes_[parity].ranks.begin();
  };
  if (n_ % 2 == 1)
    return {{&bundles_[kEven][place], &bundles_[kOdd][rank]}, 1, {groups(kEven), groups(kOdd)}};
  // It stands for its mirror image, and unless the ranks are equal also for their half turns.
  const Bundle& odd = bundles_[kOdd][place];
  return {{&bundles_[kEven][isLevel() ? 2 * rank + 1 : rank], &odd},
          odd.rank == rank ? 2U : 4U,
          {groups(kEven), groups(kOdd)}};
}

unsigned Family::weight(const Block& block, std::uint32_t rank, std::uint32_t otherRank) {
  const auto order = [](std::uint32_t a, std::uint32_t b) {
    return std::pair(std::max(a, b), std::min(a, b));
  };
  const auto rows = order(block.bundles[kEven]->rank, block.bundles[kOdd]->rank);
  const auto columns = order(rank, otherRank);
  return columns < rows ? 2 : columns == rows ? 1 : 0;
}

}  // namespace nqueens::colour
