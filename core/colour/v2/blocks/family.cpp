#include "core/colour/v2/blocks/family.h"

#include <cstdlib>

namespace nqueens::colour {
namespace {

// A piece's id is its place.
class BlockFamily : public Family {
 public:
  BlockFamily(int n, int queens, const CostModel& model)
      : blocks_(n, queens), tuning_(tuningFor(n, queens)), model_(model) {}

  [[nodiscard]] std::uint32_t places() const override { return blocks_.size(); }

  [[nodiscard]] std::optional<Piece> piece(std::uint32_t place) const override {
    const Block block = blocks_.at(place);
    return Piece{place, 1e6 + (20.0 + block.rowSets()) * block.groups[0] * block.groups[1]};
  }

  [[nodiscard]] MemoryNeed memory() const override { return {100 << 20, 100 << 20}; }

  [[nodiscard]] std::unique_ptr<Solver> solver(const Kernels& kernels, Store& store) const override {
    return std::make_unique<PieceSolver>(*this, kernels, store);
  }

 private:
  class PieceSolver : public Solver {
   public:
    PieceSolver(const BlockFamily& family, const Kernels& kernels, Store& store)
        : blocks_(family.blocks_), solver_(blocks_, family.tuning_, family.model_, kernels, store) {}

    Tally solve(const Piece& piece, const std::stop_token& stop) override {
      return {.solutions = solver_.solve(blocks_.at(piece.id), stop)};
    }

   private:
    const Blocks& blocks_;
    BlockSolver solver_;
  };

  Blocks blocks_;
  BlockTuning tuning_;
  const CostModel& model_;
};

}  // namespace

static unsigned env(const char* n, int d) {
  auto* v = getenv(n);
  return v ? atoi(v) : d;
}
// The more crowded the fuller colour, the fewer pairs a cell has: so more cells at once, with smaller buckets. The
// limits are where two lines took equally long, from n = 23 to 28.
BlockTuning tuningFor(int n, int queens) {
  const double crowded = queens * queens / (4.0 * n);
  SpareTuning spares = crowded < 2.2    ? SpareTuning{8, 32, 4, false}
                             : crowded < 2.5  ? SpareTuning{32, 64, 4, true}
                             : crowded < 2.75 ? SpareTuning{64, 128, 2, true}
                             : crowded < 3    ? SpareTuning{128, 128, 1, true}
                                              : SpareTuning{256, 256, 1, true};
  spares = {env("BX", spares.slicedBand), env("BY", spares.probingBand), env("BUCKET", spares.bucketWords), env("HITS", spares.fewHits) != 0}; // TEMP
  // Only odd n has a weight of 4.
  return {.fewBySpares = 2 * queens == n, .spares = spares, .limit = env("LIMIT", WorthTable::kLimit / (n % 2 == 1 ? 4 : 2))};
}

std::unique_ptr<Family> blockFamily(int n, int queens, const CostModel& model) {
  return std::make_unique<BlockFamily>(n, queens, model);
}

}  // namespace nqueens::colour
