#include "core/colour/v2/blocks/family.h"

#include "core/colour/v2/blocks/cost.h"

namespace nqueens::colour {
extern bool gPrint; // TEMP
namespace {

// A piece's id is its block's place, times kPieceKinds, plus one of these.
enum PieceKind : std::uint32_t { kFirstHalf, kSecondHalf, kWhole, kPieceKinds };

// A block that costs more is halved, so that a piece takes under a minute. From n = 29 on that would take so many
// parts that the work which they repeat would show.
constexpr double kLongestPiece = 50e9;
constexpr int kLargestHalvedSize = 28;

class BlockFamily : public Family {
 public:
  BlockFamily(int n, int queens, const CostModel& model)
      : blocks_(n, queens), costs_(blocks_, model), tuning_(tuningFor(n, queens)), model_(model) {}

  [[nodiscard]] std::uint32_t places() const override { return blocks_.size(); }

  [[nodiscard]] std::optional<Piece> piece(std::uint32_t place) const override {
    return Piece{place * kPieceKinds + kWhole, costs_.of(blocks_.at(place))};
  }

  [[nodiscard]] std::vector<Piece> split(const Piece& piece) const override {
    if (getenv("FIT")) return {piece}; // TEMP
    if (piece.cost < kLongestPiece || blocks_.n() > kLargestHalvedSize) return {piece};
    const std::uint64_t first = piece.id - kWhole;
    return {{first + kFirstHalf, piece.cost / 2}, {first + kSecondHalf, piece.cost / 2}};
  }

  [[nodiscard]] MemoryNeed memory() const override { return {100 << 20, 100 << 20}; }

  [[nodiscard]] std::unique_ptr<Solver> solver(const Kernels& kernels, Store& store) const override {
    return std::make_unique<PieceSolver>(*this, kernels, store);
  }

 private:
  class PieceSolver : public Solver {
   public:
    PieceSolver(const BlockFamily& family, const Kernels& kernels, Store& store)
        : family_(family), solver_(family.blocks_, family.tuning_, family.model_, kernels, store) {}

    // Halves repeat what costs least: the fuller colour's trunks in the level family, and the table in any other.
    Tally solve(const Piece& piece, const std::stop_token& stop) override {
      const Block block = family_.blocks_.at(piece.id / kPieceKinds);
      const std::uint32_t kind = piece.id % kPieceKinds;
      if (getenv("FIT")) { gPrint = true; (void)family_.costs_.of(block); gPrint = false; timespec t; clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t); printf("S %.4f\n", t.tv_sec + t.tv_nsec * 1e-9); } // TEMP
      if (kind == kWhole) return {.solutions = solver_.solve(block, {}, stop)};
      const bool byRows = family_.blocks_.isLevel() && block.rowSets() > 1;
      return {.solutions = byRows ? solver_.solve(block.halves()[kind], {}, stop) : solver_.solve(block, {kind, 2}, stop)};
    }

   private:
    const BlockFamily& family_;
    BlockSolver solver_;
  };

  Blocks blocks_;
  BlockCosts costs_;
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
