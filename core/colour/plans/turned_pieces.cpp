#include "core/colour/plans/turned_pieces.h"

#include "core/colour/join/blocks/turned_solver.h"
#include "core/colour/plans/block_cost.h"
#include "core/colour/plans/block_pieces.h"
#include "core/colour/terms/turning.h"

namespace nqueens::colour {
namespace {

// The table comes first, and what is saved between the gaps gets the rest.
constexpr double kMostTableBytes = 1400 << 20;
constexpr double kMostBytesWithSaved = 700 << 20;

class TurnedFamily : public FamilyPieces {
 public:
  TurnedFamily(int n, int queens, const ListSizes& sizes)
      : n_(n), blocks_(n, queens), tuning_(tuningFor(n, queens)), sizes_(sizes) {
    countTrunkGroups();
    fitIntoMemory();
  }

  [[nodiscard]] std::uint32_t places() const override { return blocks_.size(); }
  [[nodiscard]] std::uint32_t mostParts() const override { return blocks_.gaps(); }

  [[nodiscard]] double cost(std::uint32_t place) const override {
    const TurnedBlock block = blocks_.at(place);
    const double gaps = blocks_.gaps();
    const auto necklaces = static_cast<double>(block.necklaces.size());
    const double lanes = necklaces * (gaps + 2) / gaps;
    const Colour lesser = blocks_.necklaces().lesser(block.necklaces[block.necklaces.size() / 2], 0);
    const double joins = necklaces * (n_ - gaps - 2) / gaps;
    double cost = 0;
    for (std::uint32_t gap = 0; gap < blocks_.gaps(); ++gap) {
      const Colour columns = blocks_.columns(block, gap);
      const double cells = 1.0 * columns.sliced.groups * columns.probing.groups;
      const double table = joins * joinCost(sizes_, lesser, Join::kDense) + (5 * joins + 2 * lanes) * cells;
      cost += withSpareJoin(table, sizes_, trunks(columns), lanes, cells);
    }
    return cost;
  }

  [[nodiscard]] MemoryNeed memory() const override { return memory_; }

  [[nodiscard]] std::unique_ptr<PlaceSolver> solver(const Kernels& kernels, Store& store) const override {
    return std::make_unique<GapSolver>(*this, kernels, store);
  }

 private:
  class GapSolver : public PlaceSolver {
   public:
    GapSolver(const TurnedFamily& family, const Kernels& kernels, Store& store)
        : blocks_(family.blocks_), solver_(blocks_, family.tuning_, family.sizes_, kernels, store) {}

    Count solve(std::uint32_t place, Part part, const std::stop_token& stop) override {
      return solver_.solve(blocks_.at(place), part, stop);
    }

   private:
    const TurnedBlocks& blocks_;
    TurnedSolver solver_;
  };

  void countTrunkGroups() {
    std::vector<bool> seen(std::size_t{1} << n_ / 2);
    for (const Lines set : *blocks_.columns(blocks_.at(0), 0).probing.columnSets) {
      trunkGroups_.push_back(trunkGroups_.back());
      for (Lines rest = set; rest != 0; rest &= rest - 1) {
        const Lines trunk = set ^ (rest & -rest);
        if (seen[trunk]) continue;
        forEachImage(trunk, n_ / 2, false, [&](Lines image) {
          trunkGroups_.back() += !seen[image] && isKeptSet(image, kEven, n_) ? 1 : 0;
          seen[image] = true;
        });
      }
    }
  }

  [[nodiscard]] Colour trunks(Colour columns) const {
    for (ListSpec* list : {&columns.sliced, &columns.probing}) list->groups = trunkGroups_[list->groups];
    return columns;
  }

  // Three tables of 32 bits are at work beside those that are saved.
  void fitIntoMemory() {
    const Ranks highest(~0U, 0);
    const Colour lesser =
        blocks_.necklaces().lists(blocks_.at(0).necklaces[0].rows ^ allLines(n_), false, highest);
    Colour columns = blocks_.columns(blocks_.at(0), 0);
    columns.sliced.groups = columns.probing.groups = trunkGroups_.size() - 1;
    memory_ = memoryBesideTable(sizes_, lesser, trunks(columns), tuning_);
    std::size_t necklaces = 0;
    for (std::uint32_t place = 0; place < places(); ++place)
      necklaces = std::max(necklaces, blocks_.at(place).necklaces.size());
    const auto side = static_cast<double>(roundUp(columns.sliced.groups, kWidestVector));
    const double table = std::min(kMostTableBytes, 2 * side * side * kMostRowSets);
    const double saved =
        std::clamp(kMostBytesWithSaved - table, 0.0, 4 * side * side * static_cast<double>(necklaces));
    tuning_.mostNumbers = static_cast<std::size_t>(table / 2);
    tuning_.mostSaved = static_cast<std::size_t>(saved / 4);
    memory_.perSolver += static_cast<std::size_t>(table + saved + 3 * 4 * side * side);
  }

  int n_;
  TurnedBlocks blocks_;
  BlockTuning tuning_;
  const ListSizes& sizes_;
  std::vector<std::uint32_t> trunkGroups_ = {0};  // by the number of groups: how many their trunks have
  MemoryNeed memory_;
};

}  // namespace

std::unique_ptr<FamilyPieces> turnedFamily(int n, int queens, const ListSizes& sizes) {
  return std::make_unique<TurnedFamily>(n, queens, sizes);
}

}  // namespace nqueens::colour
