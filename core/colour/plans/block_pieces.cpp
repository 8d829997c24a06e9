#include "core/colour/plans/block_pieces.h"

namespace nqueens::colour {
namespace {

// A block of colour-v2 that would need more is solved in halves.
constexpr double kMostBytesInV2 = 1900 << 20;

// The panels of a large table that are in use at one time, with the lists that they are built from.
constexpr std::size_t kBytesOfPanels = 2000 << 20;

class BlockFamily : public FamilyPieces {
 public:
  BlockFamily(int n, int queens, const ListSizes& sizes, const Cutting& cutting)
      : queens_(queens),
        blocks_(n, queens),
        works_(blocks_),
        cutting_(cutting),
        tuning_(tuningFor(n, queens)),
        sizes_(sizes) {
    BlockWork largest = works_.of(blocks_.at(0));
    largest.rowSets = static_cast<double>(blocks_.mostRowSets());
    const double beside =
        static_cast<double>(memoryForBlocks(sizes, largest, tuning_, 0).perSolver) + 8 * largest.cells;
    const double numbers =
        cutting.isOfV2 ? std::max((kMostBytesInV2 - beside) / 2, largest.cells) : kMostNumbersOfAPiece;
    tuning_.mostNumbers = static_cast<std::size_t>(numbers);
    memory_ = memoryForBlocks(sizes, largest, tuning_, numbers);
  }

  [[nodiscard]] std::uint32_t places() const override { return blocks_.size(); }

  [[nodiscard]] Pieces at(std::uint32_t place) const override {
    const BlockWork work = works_.of(blocks_.at(place));
    return cutting_.isOfV2 ? inEqualParts(costInV2(work, sizes_), cutting_)
                           : piecesOf(work, sizes_, cutting_);
  }

  [[nodiscard]] MemoryNeed memory() const override { return memory_; }

  [[nodiscard]] std::unique_ptr<PlaceSolver> solver(const Kernels& kernels, Store& store) const override {
    return std::make_unique<PieceSolver>(*this, kernels, store);
  }

 private:
  class PieceSolver : public PlaceSolver {
   public:
    PieceSolver(const BlockFamily& family, const Kernels& kernels, Store& store)
        : queens_(family.queens_),
          blocks_(family.blocks_),
          solver_(blocks_, family.tuning_, family.sizes_, kernels, store) {}

    Count solve(std::uint32_t place, Part part, const std::stop_token& stop) override {
      return solver_.solve(blocks_.at(place), part, panelsFor(part, blocks_.mirrors(), queens_, place), stop);
    }

   private:
    int queens_;
    const Blocks& blocks_;
    BlockSolver solver_;
  };

  int queens_;
  Blocks blocks_;
  BlockWorks works_;
  Cutting cutting_;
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

MemoryNeed memoryForBlocks(const ListSizes& sizes, const BlockWork& largest, const BlockTuning& tuning,
                           double numbers) {
  const Colour& trunks = largest.trunks;
  const std::array<Colour, 2> dense[] = {{largest.lesser, Colour{}}};
  MemoryNeed need = memoryFor(sizes, dense);
  // That has two tables of 32 bits with all cells. A piece needs them only for the cells that it has.
  need.perSolver -= static_cast<std::size_t>(8 * std::max(0.0, largest.cells - numbers / kLeastRowSets));
  // A list serves a few blocks in a row, and is not needed again soon.
  need.worthSharing = std::min(need.worthSharing, std::max<std::size_t>(16 * need.perSolver, 256 << 20));

  const double table = sizeof(std::uint16_t) * std::min(numbers, largest.rowSets * largest.cells);
  need.perSolver += static_cast<std::size_t>(table);
  if (numbers < largest.rowSets * largest.cells) {
    need.worthSharing = kBytesOfPanels;
    need.sharedPerSolver = static_cast<std::size_t>(table);
  }

  // Bytes for each trunk of a volume: as a probe, in a leaf, and while it is enumerated and clustered. Only a
  // band's probes go on the stack.
  constexpr double kProbingBytes = 22;
  constexpr double kSlicedBytes = 17;
  constexpr double kScratchBytes = 24 + 16;
  constexpr double kStackBytes = 48;
  const SpareTuning& spares = tuning.spares;
  const auto longest = [&](ListSpec list, std::uint32_t groups) {
    list.groups = std::min(list.groups, groups);
    return std::min(tuning.longestList, mostPlacements(sizes, sizes.withRoomiestRows(list)));
  };
  const double sliced = longest(trunks.sliced, ~0U);
  const double lesser = longest(largest.lesser.sliced, ~0U);  // its scratch serves these too
  const double probing = longest(trunks.probing, ~0U);
  need.perSolver +=
      static_cast<std::size_t>(kProbingBytes * probing + kSlicedBytes * sliced +
                               kScratchBytes * std::max(0.0, std::max(sliced, probing) - lesser) +
                               kStackBytes * longest(trunks.probing, spares.probingBand));
  need.perSolver += sizeof(Diagonals) * spares.slicedBand * spares.probingBand *
                    (spares.bucketWords * kTrunksPerWord + kBucketGap);

  return need;
}

std::unique_ptr<FamilyPieces> blockFamily(int n, int queens, const ListSizes& sizes, const Cutting& cutting) {
  return std::make_unique<BlockFamily>(n, queens, sizes, cutting);
}

}  // namespace nqueens::colour
