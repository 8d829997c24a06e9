#include "core/colour/v2/blocks/outliers.h"

#include <utility>

namespace nqueens::colour {
namespace {

// Narrows a list to some of its groups. `sets` holds their column sets.
void narrow(ListSpec& spec, const std::set<std::uint32_t>& groups, std::vector<Lines>& sets) {
  for (const std::uint32_t group : groups) sets.push_back((*spec.columnSets)[group]);
  spec.columnSets = &sets;
  spec.groups = sets.size();
}

}  // namespace

Count sumOfOutliers(const Blocks& blocks, const Block& block, std::size_t rowSet, const Outliers& outliers,
                    std::uint32_t limit, const CostModel& model, const Kernels& kernels, const std::stop_token& stop) {
  Colour few = Side(blocks, block, false).lists(rowSet);
  Colour many = Side(blocks, block, true).lists(rowSet);
  std::vector<Lines> sets[4];
  narrow(few.sliced, outliers.sheets, sets[0]);
  narrow(few.probing, outliers.cells, sets[1]);
  narrow(many.sliced, outliers.sheets, sets[2]);
  narrow(many.probing, outliers.cells, sets[3]);

  Unshared store;  // no other row set has these axes
  ColourJoiner joiner(model, kernels, store);
  Buffer<std::uint32_t> memory;
  const Cells worth = joiner.count(few, memory, stop);
  std::uint32_t* row = worth.counts;
  for (const std::uint32_t sheet : outliers.sheets) {
    const Weights weights = blocks.weights(block, sheet);
    std::uint32_t* count = std::exchange(row, row + worth.slicedStride);
    for (const std::uint32_t cell : outliers.cells) {
      *count *= *count < limit ? 0 : weights.of(cell) * blocks.columnWeight(cell);
      ++count;
    }
  }
  return blocks.weight(block, rowSet) * joiner.sum(many, Join::kSparse, worth, stop);
}

}  // namespace nqueens::colour
