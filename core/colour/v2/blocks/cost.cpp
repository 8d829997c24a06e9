#include "core/colour/v2/blocks/cost.h"

#include <cmath>
#include <cstdio>

#include "core/base/bits.h"

namespace nqueens::colour {
bool gPrint = false;
namespace {

// The lines that all sets have, or one fewer than a single set.
Lines trunkOf(std::span<const Lines> sets) { return sets[0] & (sets.size() > 1 ? sets[1] : sets[0] - 1); }

// The chance that two random placements fit, if each two queens clashed independently.
double chanceToFit(const Colour& colour) {
  const int n = colour.sliced.n;
  const double perSquare = 4.0 / (n * n);
  double chance = 1;
  for (Lines a = colour.sliced.rows; a != 0; a &= a - 1) {
    for (Lines b = colour.probing.rows; b != 0; b &= b - 1) {
      const int distance = 2 * (std::countr_zero(a) - std::countr_zero(b)) + colour.sliced.rowParity - colour.probing.rowParity;
      chance *= 1 - (n - std::abs(distance)) * perSquare;
    }
  }
  return chance;
}

}  // namespace

BlockCosts::BlockCosts(const Blocks& blocks, const CostModel& model) : blocks_(blocks), model_(model) {
  const Colour colour = blocks.lists(blocks.at(0), true, {});
  for (const ListSpec& list : {colour.sliced, colour.probing}) {
    const int width = lineCount(list.n, list.columnParity);
    const bool folded = blocks.isFolded() && list.columnParity == kOdd;
    std::vector<bool> seen(std::size_t{1} << width);
    std::vector<std::uint32_t>& groups = trunkGroups_[list.columnParity] = {0};
    for (const Lines set : *list.columnSets) {
      groups.push_back(groups.back());
      for (Lines rest = set; rest != 0; rest &= rest - 1) {
        const Lines trunk = set ^ (rest & -rest);
        groups.back() += seen[trunk] ? 0 : 1;
        seen[trunk] = seen[folded ? reversed(trunk, width) : trunk] = true;
      }
    }
  }
}

double BlockCosts::of(const Block& block) const {
  const std::array<Lines, 2> rows = block.rowsOf(0);
  const int n = blocks_.n();
  const std::array<Lines, 2> others = {static_cast<Lines>(allLines(lineCount(n, kEven)) ^ rows[kEven]), static_cast<Lines>(allLines(lineCount(n, kOdd)) ^ rows[kOdd])};
  const Colour few = blocks_.lists(block, false, others);
  if (gPrint) printf("F %d %d %zu %zu %u %u %g %g %g ", n, std::popcount(rows[0]) + std::popcount(rows[1]), block.rows[0].size(), block.rows[1].size(), block.groups[0], block.groups[1], model_.joinCost(few, Join::kDense), model_.placements(few.sliced), model_.placements(few.probing));
  const double r = ofPass(blocks_.lists(block, true, rows), {trunkOf(block.rows[kEven]), trunkOf(block.rows[kOdd])}, block.rowSets());
  if (gPrint) printf("\n");
  return r + 10.0 * block.rowSets() * block.groups[0] * block.groups[1];
}

double BlockCosts::ofPass(Colour colour, std::array<Lines, 2> rows, std::size_t rowSets) const {
  for (ListSpec* list : {&colour.sliced, &colour.probing}) {
    list->rows = rows[list->rowParity];
    list->groups = trunkGroups_[list->columnParity][list->groups];
  }
  if (gPrint) printf("%u %u %g %g %g ", colour.sliced.groups, colour.probing.groups, model_.placements(colour.sliced), model_.placements(colour.probing), chanceToFit(colour));
  return 1e6 + 0*rowSets + model_.placements(colour.sliced) * model_.placements(colour.probing) * chanceToFit(colour);
}

}  // namespace nqueens::colour
