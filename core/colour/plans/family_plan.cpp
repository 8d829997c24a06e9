#include "core/colour/plans/family_plan.h"

#include <algorithm>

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

// Keeps the solver of one family at a time, so that their memory does not add up.
class FamilySolver : public Solver {
 public:
  FamilySolver(const Families& families, const Kernels& kernels, Store& store)
      : families_(families), kernels_(kernels), store_(store) {}

  Tally solve(const Piece& piece, const std::stop_token& stop) override {
    auto [at, part] = PieceName::of(piece.id);
    if (!solver_ || at.queens != queens_) {
      solver_.reset();
      queens_ = at.queens;
      const FamilyPieces& family = families_.with(queens_);
      solver_ = family.solver(kernels_, store_, scaleOf(family, store_.allowance()));
    }
    if (part.count > 1) part.cut = families_.with(queens_).at(at.place).cut;
    return {.solutions = solver_->solve(at.place, part, stop)};
  }

 private:
  const Families& families_;
  const Kernels& kernels_;
  Store& store_;
  int queens_ = 0;
  std::unique_ptr<PlaceSolver> solver_;
};

class FamilyPlan : public Plan {
 public:
  FamilyPlan(int n, const Rules& rules)
      : name_(rules.name), families_(n, rules.choose), costs_(1U << std::max(0, n - kLargestOneChunkSize)) {
    cutIntoChunks();
  }

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] ChunkId chunkCount() const override { return costs_.size(); }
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
    for (const int queens : families_.queens()) {
      const FamilyPieces& family = families_.with(queens);
      const MemoryNeed need = family.memory(scaleOf(family, allowance));
      most = {std::max(most.perSolver, need.perSolver), std::max(most.worthSharing, need.worthSharing)};
    }
    return most;
  }

  [[nodiscard]] std::unique_ptr<Solver> solver(const Kernels& kernels, Store& store) const override {
    return std::make_unique<FamilySolver>(families_, kernels, store);
  }

 private:
  template <class Visit>
  void forEachPlace(Position first, Position end, Visit visit) const {
    for (const int queens : families_.queens()) {
      if (queens < first.queens || queens > end.queens) continue;
      const FamilyPieces& family = families_.with(queens);
      const std::uint32_t last = queens == end.queens ? end.place : family.places();
      for (std::uint32_t place = queens == first.queens ? first.place : 0; place < last; ++place) {
        if (const Pieces pieces = family.at(place); pieces.cost > 0) visit({queens, place}, pieces);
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
    });
    Count before = 0;
    for (const auto& [at, cost] : all) {
      const auto chunk = static_cast<ChunkId>((before + cost / 2) * chunkCount() / total);
      starts_.resize(chunk + 1, at);
      costs_[chunk] += static_cast<double>(cost);
      before += cost;
    }
    starts_.resize(chunkCount() + 1, kEnd);
  }

  const char* name_;
  Families families_;
  std::vector<double> costs_;
  std::vector<Position> starts_;  // of each chunk, and the end
};

}  // namespace

std::unique_ptr<Plan> familyPlan(int n, const Rules& rules) { return std::make_unique<FamilyPlan>(n, rules); }

}  // namespace nqueens::colour
