#include "core/colour/plans/block_cost.h"

#include <cmath>

#include "core/base/bits.h"

namespace nqueens::colour {
namespace {

// As the costs were fitted. It may never change, whatever vectors the kernels come to use.
constexpr double kRowSetsInAVector = 16;

// The chance that two random placements fit, if each two queens clashed independently.
double chanceToFit(const Colour& colour) {
  const int n = colour.sliced.n;
  const double perSquare = 4.0 / (n * n);
  double chance = 1;
  for (Lines a = colour.sliced.rows; a != 0; a &= a - 1) {
    for (Lines b = colour.probing.rows; b != 0; b &= b - 1) {
      const int distance = 2 * (std::countr_zero(a) - std::countr_zero(b)) + colour.sliced.rowParity -
                           colour.probing.rowParity;
      chance *= 1 - (n - std::abs(distance)) * perSquare;
    }
  }
  return chance;
}

}  // namespace

BlockCosts::BlockCosts(const Blocks& blocks, const ListSizes& sizes) : blocks_(blocks), sizes_(sizes) {
  const Colour colour = blocks.fuller(blocks.at(0), {});
  for (const ListSpec& list : {colour.sliced, colour.probing}) {
    const int width = lineCount(list.n, list.columnParity);
    const bool reflected = blocks.isReflected() && list.columnParity == kOdd;
    std::vector<bool> seen(std::size_t{1} << width);
    std::vector<std::uint32_t>& groups = trunkGroups_[list.columnParity] = {0};
    for (const Lines set : *list.columnSets) {
      groups.push_back(groups.back());
      for (Lines rest = set; rest != 0; rest &= rest - 1) {
        const Lines trunk = set ^ (rest & -rest);
        groups.back() += seen[trunk] ? 0 : 1;
        seen[trunk] = seen[reflected ? reversed(trunk, width) : trunk] = true;
      }
    }
  }
}

Colour BlockCosts::trunks(const Block& block) const {
  Colour colour = blocks_.fuller(block, {block.stars[kEven].trunk, block.stars[kOdd].trunk});
  for (ListSpec* list : {&colour.sliced, &colour.probing})
    list->groups = trunkGroups_[list->columnParity][list->groups];
  return colour;
}

// The constants are a least-squares fit to 330 timed blocks from n = 22 to 29, on AVX-512. It is typically
// off by a fifth.
double BlockCosts::of(const Block& block) const {
  const auto rowSets = static_cast<double>(block.size());
  const double cells = 1.0 * block.groups[kEven] * block.groups[kOdd];
  const auto firstSet = [](Star star) { return star.trunk | (star.spares & -star.spares); };
  const Colour lesser = blocks_.lesser(block, {firstSet(block.stars[kEven]), firstSet(block.stars[kOdd])});
  const double table = rowSets * (joinCost(sizes_, lesser, Join::kDense) + 3.7 * cells);

  return withSpareJoin(table, sizes_, trunks(block), rowSets, cells);
}

double withSpareJoin(double table, const ListSizes& sizes, const Colour& fuller, double rowSets,
                     double cells) {
  const double sliced = sizes.placements(fuller.sliced);
  const double probing = sizes.placements(fuller.probing);
  const double trunkCells = 1.0 * fuller.sliced.groups * fuller.probing.groups;
  const double chance = chanceToFit(fuller);
  const double found =
      sliced * probing * chance * std::sqrt(std::sqrt(chance));  // the queens are not independent
  const double vectors = std::ceil(rowSets / kRowSetsInAVector);
  return 100'000 + table + 28 * (sliced + probing) + 86 * trunkCells +
         found * (1.45 + 2 * vectors * cells / trunkCells);
}

}  // namespace nqueens::colour
