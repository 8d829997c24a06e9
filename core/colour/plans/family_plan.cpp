#include "core/colour/plans/family_plan.h"

#include <algorithm>

#include "core/base/fingerprint.h"
#include "core/colour/join/memory.h"

namespace nqueens::colour {
namespace {

// A place in the row that all families' places make together.
struct Position {
  int queens;
  std::uint32_t place;
};

// A piece's id, from its high bits to its low ones.
struct PieceName {
  [[nodiscard]] std::uint64_t id() const {
    return std::uint64_t(at.queens) << 48 | std::uint64_t{at.place} << 16 | part.count << 8 | part.index;
  }

  static PieceName of(std::uint64_t id) {
    const auto bits = [&](int shift) { return static_cast<std::uint32_t>(id >> shift); };
    return {{static_cast<int>(bits(48)), bits(16)}, {bits(0) & 255, bits(8) & 255}};
  }

  Position at;
  Part part;
};

// A chunk then takes seconds at n = 24 and an hour at n = 29, and always holds many pieces.
constexpr int kLargestOneChunkSize = 14;

double scaleOf(const FamilyPieces& family, std::size_t allowance) {
  return scaleFor(allowance, [&](double scale) { return family.memory(scale); });
}

class FamilyPlan : public Plan {
 public:
  FamilyPlan(int n, const Rules& rules)
      : name_(rules.name),
        sizes_(n),
        families_(makeFamilies(n, rules.choose, sizes_)),
        costs_(1U << std::max(0, n - kLargestOneChunkSize)) {
    cutIntoChunks();
  }

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] ChunkId chunkCount() const override { return costs_.size(); }
  [[nodiscard]] std::uint64_t cuts() const override { return cuts_.value(); }
  [[nodiscard]] double cost(ChunkId chunk) const override { return costs_[chunk]; }

  [[nodiscard]] std::vector<Piece> pieces(ChunkId chunk) const override {
    std::vector<Piece> pieces;
    forEachPlace(starts_[chunk], starts_[chunk + 1], [&](Position at, const Pieces& own) {
      for (Part part{0, own.count}; part.index < part.count; ++part.index)
        pieces.push_back({PieceName{at, part}.id(), own.cost / own.count, at.queens});
    });
    return pieces;
  }

  // A task costs about a microsecond of serial work, and this leaves room for 250 cores.
  [[nodiscard]] double leastTaskCost() const override { return 250'000; }

  [[nodiscard]] MemoryNeed memory(std::size_t allowance) const override {
    MemoryNeed most;
    for (const auto& [queens, family] : families_) {
      const MemoryNeed need = family->memory(scaleOf(*family, allowance));
      most = {std::max(most.perSolver, need.perSolver), std::max(most.worthSharing, need.worthSharing)};
    }
    return most;
  }

  // It keeps the solver of one family at a time, so that their memory does not add up.
  [[nodiscard]] Solver solver(const Kernels& kernels, Store& store) const override {
    return [this, &kernels, &store, own = PlaceSolver(), queens = -1](const Piece& piece,
                                                                      const std::stop_token& stop) mutable {
      auto [at, part] = PieceName::of(piece.id);
      const FamilyPieces& family = *families_.at(at.queens);
      if (!own || at.queens != queens) {
        own = nullptr;
        queens = at.queens;
        own = family.solver(kernels, store, scaleOf(family, store.allowance()));
      }
      if (part.count > 1) part.cut = family.at(at.place).cut;
      return Tally{own(at.place, part, stop)};
    };
  }

 private:
  template <class Visit>
  void forEachPlace(Position first, Position end, Visit visit) const {
    for (const auto& [queens, family] : families_) {
      if (queens < first.queens || queens > end.queens) continue;
      const std::uint32_t last = queens == end.queens ? end.place : family->places();
      for (std::uint32_t place = queens == first.queens ? first.place : 0; place < last; ++place) {
        if (const Pieces pieces = family->at(place); pieces.cost > 0) visit({queens, place}, pieces);
      }
    }
  }

  // A place goes to the chunk in whose share of the cost its middle lies. Whole numbers leave no doubt which.
  void cutIntoChunks() {
    constexpr Position kEnd = {kMaxSize + 1, 0};
    std::vector<std::pair<Position, std::uint64_t>> all;
    Count total = 1;
    forEachPlace({}, kEnd, [&](Position at, const Pieces& pieces) {
      total += all.emplace_back(at, pieces.cost).second;
      cuts_.add(PieceName{at, {0, pieces.count}}.id());
      if (pieces.count > 1) cuts_.add(pieces.cut == Cut::kSliced ? 1 : 0);
    });
    Count before = 0;
    for (const auto& [at, cost] : all) {
      const auto chunk = static_cast<ChunkId>((before + cost / 2) * chunkCount() / total);
      starts_.resize(chunk + 1, at);
      costs_[chunk] += static_cast<double>(cost);
      before += cost;
      cuts_.add(chunk);
      cuts_.add(cost);
    }
    starts_.resize(chunkCount() + 1, kEnd);
  }

  const char* name_;
  ListSizes sizes_;
  Families families_;
  std::vector<double> costs_;
  std::vector<Position> starts_;  // where each chunk begins, and the last one ends
  Fingerprint cuts_;
};

}  // namespace

std::unique_ptr<Plan> familyPlan(int n, const Rules& rules) { return std::make_unique<FamilyPlan>(n, rules); }

}  // namespace nqueens::colour
