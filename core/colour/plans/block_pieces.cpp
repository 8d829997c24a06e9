#include "core/colour/plans/block_pieces.h"

#include "core/colour/plans/block_cost.h"

namespace nqueens::colour {
namespace {

// A block that would need more is solved in halves.
constexpr std::size_t kMostBytes = 1900 << 20;

class BlockFamily : public FamilyPieces {
 public:
  BlockFamily(int n, int queens, const ListSizes& sizes)
      : blocks_(n, queens), costs_(blocks_, sizes), tuning_(tuningFor(n, queens)), sizes_(sizes) {
    fitIntoMemory();
  }

  [[nodiscard]] std::uint32_t places() const override { return blocks_.size(); }

  [[nodiscard]] double cost(std::uint32_t place) const override { return costs_.of(blocks_.at(place)); }

  [[nodiscard]] MemoryNeed memory() const override { return memory_; }

  [[nodiscard]] std::unique_ptr<PlaceSolver> solver(const Kernels& kernels, Store& store) const override {
    return std::make_unique<PieceSolver>(*this, kernels, store);
  }

 private:
  class PieceSolver : public PlaceSolver {
   public:
    PieceSolver(const BlockFamily& family, const Kernels& kernels, Store& store)
        : blocks_(family.blocks_), solver_(blocks_, family.tuning_, family.sizes_, kernels, store) {}

    Count solve(std::uint32_t place, Part part, const std::stop_token& stop) override {
      return solver_.solve(blocks_.at(place), part, stop);
    }

   private:
    const Blocks& blocks_;
    BlockSolver solver_;
  };

  // The first block has all column sets. The table gets what the lists leave.
  void fitIntoMemory() {
    const Block block = blocks_.at(0);
    memory_ =
        memoryBesideTable(sizes_, blocks_.lesser(block, block.rowSets()[0]), costs_.trunks(block), tuning_);
    tuning_.mostNumbers = (kMostBytes - memory_.perSolver) / sizeof(std::uint16_t);
    memory_.perSolver +=
        sizeof(std::uint16_t) *
        std::min(tuning_.mostNumbers, blocks_.mostRowSets() * block.groups[kEven] * block.groups[kOdd]);
  }

  Blocks blocks_;
  BlockCosts costs_;
  BlockTuning tuning_;
  const ListSizes& sizes_;
  MemoryNeed memory_;
};

}  // namespace

// The more crowded the fuller colour, the more it gains by clusters, which need long sliced bands. Its cells
// then have fewer trunks, and smaller buckets do. Each line was the fastest for some families from n = 22
// to 28.
BlockTuning tuningFor(int n, int queens) {
  const double crowded = queens * queens / (4.0 * n);
  const std::size_t words = n >= 27 && crowded < 3.2 ? 4 : 2;
  return {.spares = crowded < 2.2    ? SpareTuning{16, 16, 4}
                    : crowded < 2.35 ? SpareTuning{32, 16, 4}
                    : crowded < 2.5  ? SpareTuning{64, 16, 4}
                    : crowded < 2.8  ? SpareTuning{64, 32, words}
                                     : SpareTuning{256, 32, words}};
}

MemoryNeed memoryBesideTable(const ListSizes& sizes, const Colour& lesser, const Colour& trunks,
                             const BlockTuning& tuning) {
  const std::array<Colour, 2> dense[] = {{lesser, Colour{}}};
  MemoryNeed need = memoryFor(sizes, dense);
  // A list serves a few blocks in a row, and is not needed again soon.
  need.worthSharing = std::min(need.worthSharing, std::max<std::size_t>(16 * need.perSolver, 256 << 20));

  // Bytes for each trunk of a volume: as a probe, in a leaf with the clusterer's copies, and while it is
  // enumerated. Only a band's probes go on the stack.
  constexpr double kProbingBytes = 22;
  constexpr double kSlicedBytes = 17 + 16;
  constexpr double kScratchBytes = 24;
  constexpr double kStackBytes = 48;
  const SpareTuning& spares = tuning.spares;
  const auto longest = [&](ListSpec list, std::uint32_t groups) {
    list.groups = std::min(list.groups, groups);
    return std::min(tuning.longestList, mostPlacements(sizes, sizes.withRoomiestRows(list)));
  };
  const double sliced = longest(trunks.sliced, ~0U);
  const double probing = longest(trunks.probing, ~0U);
  need.perSolver += static_cast<std::size_t>(kProbingBytes * probing + kSlicedBytes * sliced +
                                             kScratchBytes * std::max(sliced, probing) +
                                             kStackBytes * longest(trunks.probing, spares.probingBand));
  need.perSolver += sizeof(Diagonals) * spares.slicedBand * spares.probingBand *
                    (spares.bucketWords * kTrunksPerWord + kBucketGap);

  return need;
}

std::unique_ptr<FamilyPieces> blockFamily(int n, int queens, const ListSizes& sizes) {
  return std::make_unique<BlockFamily>(n, queens, sizes);
}

}  // namespace nqueens::colour
