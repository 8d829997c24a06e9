#include "core/colour/v2/blocks/blocks.h"

#include "core/base/bits.h"

namespace nqueens::colour {
namespace {

Bundle imageOf(Bundle bundle, int width, Image image) {
  for (Lines& set : bundle.sets) set = colour::imageOf(set, width, image);
  return bundle;
}

}  // namespace

std::array<Block, 2> Block::halves() const {
  const int larger = rows[kEven].size() > rows[kOdd].size() ? kEven : kOdd;
  std::array halves = {*this, *this};
  halves[0].rows[larger] = rows[larger].first(rows[larger].size() / 2);
  halves[1].rows[larger] = rows[larger].subspan(rows[larger].size() / 2);
  return halves;
}

Blocks::Blocks(int n, int queens) : n_(n), queens_(queens), stripStarts_{0} {
  n % 2 == 0 ? cutForEvenSize() : cutForOddSize();
  for (const int parity : {kEven, kOdd}) {
    RankedAxis& axis = axes_[parity];
    for (const Bundle& bundle : bundles_[parity]) {
      axis.sets.insert(axis.sets.end(), bundle.sets.begin(), bundle.sets.end());
      axis.ranks.resize(axis.sets.size(), bundle.rank);
    }
    for (const Lines set : axis.sets) axis.complements.push_back(allLines(lineCount(n, parity)) ^ set);
  }
  for (std::uint32_t ranks = bundles_[kOdd].back().rank + 1; ranks > 0; --ranks) {
    const std::uint32_t blocks = isFolded() ? bundles_[kEven].size() : isLevel() ? 2 * ranks : ranks;
    stripStarts_.push_back(stripStarts_.back() + blocks);
  }
}

// A half turn swaps the even lines with the odd ones, so the odd bundles are the even ones, mirrored. In the
// level family, mirroring the board swaps a set with its complement, so stars alternate with their
// complements.
void Blocks::cutForEvenSize() {
  const int width = n_ / 2;
  std::uint32_t rank = 0;
  for (const Star& star : cutIntoStars(width, queens_ / 2, isLevel() ? Image::kComplement : Image::kItself)) {
    bundles_[kEven].push_back({star.sets(), rank++});
    if (isLevel()) bundles_[kEven].push_back(imageOf(bundles_[kEven].back(), width, Image::kComplement));
  }
  for (const Bundle& bundle : bundles_[kEven])
    bundles_[kOdd].push_back(imageOf(bundle, width, Image::kMirrored));
}

// Each reflection keeps the parities. Of two mirrored sets of odd lines, one stands for both, and only the
// odd lines have ranks.
void Blocks::cutForOddSize() {
  for (const Star& star : cutIntoStars(lineCount(n_, kEven), (queens_ + 1) / 2, Image::kItself))
    bundles_[kEven].push_back({star.sets()});
  std::uint32_t rank = 0;
  for (const Star& star : cutIntoStars(lineCount(n_, kOdd), queens_ / 2, Image::kMirrored))
    bundles_[kOdd].push_back({star.sets(), rank++});
}

Block Blocks::at(std::uint32_t place) const {
  const auto strip = std::ranges::upper_bound(stripStarts_, place) - 1;
  const std::uint32_t rank = stripStarts_.end() - strip - 2;
  place -= *strip;
  const Bundle& even = bundles_[kEven][isFolded() ? place : isLevel() ? 2 * rank + 1 : rank];
  const Bundle& odd = bundles_[kOdd][isFolded() ? rank : place];
  const Ranks own(even.rank, odd.rank);
  // For even n it stands for its mirror image, and unless the ranks are equal also for their half turns.
  const unsigned orbit = isFolded() ? 1 : even.rank == odd.rank ? 2 : 4;
  return {
      {even.sets, odd.sets}, own, orbit, {neededGroups(own, ranks(kEven)), neededGroups(own, ranks(kOdd))}};
}

unsigned Blocks::foldedWeight(Lines odd) const { return isFolded() && odd != reversed(odd, n_ / 2) ? 2 : 1; }

Weights Blocks::weights(const Block& block, std::uint32_t slicedGroup) const {
  const int probing = 1 - slicedParity();
  return {block.ranks, ranks(slicedParity())[slicedGroup], ranks(probing).first(block.groups[probing])};
}

Colour Blocks::lists(const Block& block, bool fuller, std::array<Lines, 2> rows) const {
  const bool blackIsFuller = isFolded() && queens_ % 2 == 0;
  const int black = fuller == blackIsFuller ? 1 : 0;
  const int k = blackIsFuller ? n_ / 2 - queens_ / 2 : queens_ / 2;
  const auto list = [&](int parity) {
    return ListSpec{.n = n_,
                    .rowParity = parity ^ black,
                    .columnParity = parity,
                    .rows = rows[parity ^ black],
                    .columnSets = fuller ? &axes_[parity].sets : &axes_[parity].complements,
                    .groups = block.groups[parity],
                    .axis = axisNumber(k, black == 1, parity)};
  };
  return {list(slicedParity()), list(1 - slicedParity())};
}

}  // namespace nqueens::colour
