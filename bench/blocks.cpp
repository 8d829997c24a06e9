// The kernels that the plan colour-v2 adds to those of colour.cpp.

#include <numeric>

#include "bench/bench.h"
#include "core/colour/v2/blocks/family.h"

namespace nqueens::bench {
namespace {

// The fuller colour of one block at n = 22, with its lists' building. The sparse join checks it, row set by row set.
void spareJoin(benchmark::State& state, const Kernels& kernels) {
  constexpr int kSize = 22;
  constexpr int kQueens = 14;
  const colour::Blocks blocks(kSize, kQueens);
  const colour::Block block = blocks.at(blocks.size() / 4);
  const colour::Side side(blocks, block, true);
  const colour::CostModel model(kSize);

  Unshared store;
  colour::ColourJoiner twin(model, findKernels("auto"), store);
  std::uint32_t one = 1;
  Count expected = 0;
  for (std::size_t rowSet = 0; rowSet < block.rowSets(); ++rowSet) {
    expected += twin.sum(side.lists(rowSet), colour::Join::kSparse, {&one, 0, 0}, {});
  }

  const std::vector<colour::Pass> passes = side.passes();
  const colour::Layout layout = side.layoutFor(passes);
  std::vector<std::uint16_t> ones(side.lists(0).sliced.groups * layout.size + colour::kWidestVector, 1);
  const colour::PassTable table{ones.data(), layout.size, layout.order, layout.places[0].stride};
  const colour::BlockTuning tuning = colour::tuningFor(kSize, kQueens);
  colour::PassJoiner joiner(tuning.spares, tuning.longestList, model, kernels);
  while (state.KeepRunning()) check(state, joiner.multiply(passes.at(0), table, false, {}, {}), expected);
  state.counters["terms"] = perSecond(block.rowSets() * block.groups[0] * block.groups[1]);
}

// Two tables of the size that n = 22 has.
void product(benchmark::State& state, bool crossed, const Kernels& kernels) {
  constexpr std::size_t kSide = 464;
  std::vector<std::uint32_t> numbers(kSide * kSide);
  std::iota(numbers.begin(), numbers.end(), 0);
  const std::vector<std::uint32_t> worth = numbers;
  Count expected = 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) expected += Count{numbers[i]} * worth[crossed ? i % kSide * kSide + i / kSide : i];
  while (state.KeepRunning()) {
    check(state, kernels.joins->product({numbers.data(), worth.data(), kSide, kSide, kSide, crossed}), expected);
  }
  state.counters["cells"] = perSecond(numbers.size());
}

}  // namespace

void registerBlocks() {
  for (const Kernels* kernels : availableKernels()) {
    const std::string isa = kernels->isa;
    add("colour/join/spare/" + isa, [=](benchmark::State& state) { spareJoin(state, *kernels); });
    add("colour/product/straight/" + isa, [=](benchmark::State& state) { product(state, false, *kernels); });
    add("colour/product/crossed/" + isa, [=](benchmark::State& state) { product(state, true, *kernels); });
  }
}

}  // namespace nqueens::bench
