#include "core/colour/terms/blocks/turned_blocks.h"

#include <set>
#include <unordered_set>

#include "core/colour/terms/blocks/covers.h"
#include "core/colour/terms/blocks/stars.h"
#include "core/colour/terms/turning.h"

namespace nqueens::colour {
namespace {

std::vector<Lines> trunksFor(int width, int size) {
  std::vector<Lines> trunks = braceletCoverOf(width, size);
  for (const Lines trunk : subsets(width, size - 1)) trunks.push_back(trunk);
  return trunks;
}

std::vector<Lines> setsOf(std::span<const Lines> trunks, int width) {
  std::vector<Lines> sets;
  for (const Lines trunk : trunks) {
    for (const Lines set : Star{trunk, static_cast<Lines>(allLines(width) ^ trunk)}.sets())
      sets.push_back(set);
  }
  return sets;
}

}  // namespace

// Each trunk in turn takes the bracelets that are still free, and they get the next ranks. A necklace can be
// turned and reversed so that its even rows are in the later of its two stars, and have that star's own
// trunk. Its odd rows then have some image of the other star's trunk. Where that leaves a choice, the first
// block takes it.
TurnedBlocks::TurnedBlocks(int n, int queens)
    : n_(n),
      queens_(queens),
      cover_(trunksFor(n / 2, queens / 2)),
      necklaces_(n, queens, setsOf(cover_, n / 2)),
      starts_{0} {
  std::vector<std::vector<std::vector<Lines>>> stars;  // by star and image: the trunk, and then the sets
  std::uint32_t firstRank = 0;
  for (const Lines trunk : cover_) {
    std::uint32_t endRank = firstRank;
    for (const Lines set : setsOf({&trunk, 1}, n / 2))
      endRank = std::max(endRank, necklaces_.rankOf(set) + 1);
    if (endRank == firstRank) continue;
    stars.emplace_back();
    std::set<Lines> seen;
    forEachImage(trunk, n / 2, false, [&](Lines image) {
      if (!seen.insert(image).second) return;
      std::vector<Lines>& star = stars.back().emplace_back(1, image);
      std::ranges::copy_if(setsOf({&image, 1}, n / 2), std::back_inserter(star),
                           [&](Lines set) { return necklaces_.rankOf(set) >= firstRank; });
    });
    firstRank = endRank;
  }

  for (std::size_t later = stars.size(); later-- > 0;) {
    const std::vector<Lines>& even = stars[later][0];
    for (std::size_t earlier = 0; earlier <= later; ++earlier) {
      std::unordered_set<std::uint32_t> taken;
      for (const std::vector<Lines>& odd : stars[earlier]) {
        for (const Lines a : std::span(even).subspan(1)) {
          for (const Lines b : std::span(odd).subspan(1)) {
            std::uint32_t least = ~0U;
            forEachImage(boardLines(a, b), n, false,
                         [&](std::uint32_t image) { least = std::min(least, image); });
            if (taken.insert(least).second) members_.push_back(necklaces_.of(boardLines(a, b)));
          }
        }
        if (members_.size() == starts_.back()) continue;
        trunks_.push_back(boardLines(even[0], odd[0]));
        starts_.push_back(members_.size());
      }
    }
  }
}

int TurnedBlocks::topOf(const TurnedBlock& block, std::uint32_t gap) const {
  Mask rows = block.trunk;
  while (gap-- > 0) rows = withoutLowestBit(rows);
  return std::countr_zero(rows) + 1;
}

int TurnedBlocks::heightOf(const TurnedBlock& block, std::uint32_t gap) const {
  return std::countr_zero(turned(block.trunk, topOf(block, gap), n_));
}

// A necklace numbers its shapes by the row that has last gone over the edge.
std::vector<Lane> TurnedBlocks::lanes(const TurnedBlock& block, std::uint32_t gap) const {
  const int top = topOf(block, gap);
  const int height = heightOf(block, gap);
  std::vector<Lane> lanes;
  for (std::size_t i = 0; i < block.necklaces.size(); ++i) {
    const Necklace& necklace = block.necklaces[i];
    Mask spares = turned(necklace.rows ^ block.trunk, top, n_);
    for (std::uint32_t shape = std::popcount(necklace.rows & allLines(top - 1));;
         shape = (shape + 1) % queens_) {
      const int upper = std::countr_zero(spares);
      if (const Turns turns = necklaces_.turns(necklace, shape); shape < necklace.shapes && turns.fuller) {
        Lane& lane = lanes.emplace_back(Lane{i, turns, {}});
        for (const int row : {upper, static_cast<int>(std::bit_width(spares)) - 1})
          lane.spares[(row + top) % 2] = row / 2;
      }
      if (upper >= height) break;
      spares = withoutLowestBit(spares) | Mask{1} << (upper + n_);
    }
  }
  return lanes;
}

// An odd number of turns puts the fuller colour on the black squares.
Colour TurnedBlocks::columns(const TurnedBlock& block, std::uint32_t gap) const {
  const int top = topOf(block, gap);
  Colour colour =
      necklaces_.lists(0, true, std::ranges::max(block.necklaces, std::less(), &Necklace::ranks).ranks);
  for (ListSpec* list : {&colour.sliced, &colour.probing}) {
    list->rowParity ^= top % 2;
    list->rows = linesOfParity(turned(block.trunk, top, n_), list->rowParity);
  }
  return {colour.probing, colour.sliced};
}

}  // namespace nqueens::colour
