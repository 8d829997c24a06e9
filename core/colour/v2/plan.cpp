#include "core/colour/v2/plan.h"

#include <algorithm>

namespace nqueens::colour::v2 {
namespace {

// A piece's id is its family's queens, and below them the id that the family gave it.
constexpr int kFamilyShift = 32;

// A chunk then takes seconds at n = 24 and an hour at n = 29, and always holds many pieces.
constexpr int kLargestOneChunkSize = 14;

// Keeps the solver of one family at a time, so that their memory does not add up.
class FamilySolver : public Solver {
 public:
  FamilySolver(const Families& families, const Kernels& kernels, Store& store)
      : families_(families), kernels_(kernels), store_(store) {}

  Tally solve(const Piece& piece, const std::stop_token& stop) override {
    if (!solver_ || queensOf(piece) != queens_) {
      solver_.reset();
      queens_ = queensOf(piece);
      solver_ = families_.with(queens_).solver(kernels_, store_);
    }
    return solver_->solve({static_cast<std::uint32_t>(piece.id), piece.cost}, stop);
  }

 private:
  const Families& families_;
  const Kernels& kernels_;
  Store& store_;
  int queens_ = 0;
  std::unique_ptr<Solver> solver_;
};

class FamilyPlan : public Plan {
 public:
  FamilyPlan(int n, KindOf kindOf) : families_(n, kindOf), costs_(1U << std::max(0, n - kLargestOneChunkSize)) {
    for (const int queens : families_.queens()) {
      const MemoryNeed need = families_.with(queens).memory();
      memory_ = {std::max(memory_.perSolver, need.perSolver), std::max(memory_.worthSharing, need.worthSharing)};
    }
    cutIntoChunks();
  }

  [[nodiscard]] std::string name() const override { return "colour-v2"; }
  [[nodiscard]] ChunkId chunkCount() const override { return costs_.size(); }
  [[nodiscard]] double cost(ChunkId chunk) const override { return costs_[chunk]; }

  [[nodiscard]] std::vector<Piece> pieces(ChunkId chunk) const override {
    std::vector<Piece> pieces;
    forEachPiece(starts_[chunk], starts_[chunk + 1], [&](Position at, const Piece& whole) {
      for (const Piece& part : families_.with(at.queens).split(whole)) {
        pieces.push_back({static_cast<std::uint64_t>(at.queens) << kFamilyShift | part.id, part.cost});
      }
    });
    return pieces;
  }

  // A task costs about a microsecond of serial work, and this leaves room for 250 cores.
  [[nodiscard]] double leastTaskCost() const override { return 250'000; }

  [[nodiscard]] MemoryNeed memory() const override { return memory_; }

  [[nodiscard]] std::unique_ptr<Solver> solver(const Kernels& kernels, Store& store) const override {
    return std::make_unique<FamilySolver>(families_, kernels, store);
  }

 private:
  // In the row of all families' places.
  struct Position {
    int queens;
    std::uint32_t place;
  };

  template <class Visit>
  void forEachPiece(Position first, Position end, Visit visit) const {
    for (const int queens : families_.queens()) {
      if (queens < first.queens || queens > end.queens) continue;
      const Family& family = families_.with(queens);
      const std::uint32_t last = queens == end.queens ? end.place : family.places();
      for (std::uint32_t place = queens == first.queens ? first.place : 0; place < last; ++place) {
        if (const std::optional<Piece> piece = family.piece(place)) visit({queens, place}, *piece);
      }
    }
  }

  // A piece goes to the chunk in whose share of the cost its middle lies. Whole numbers leave no doubt which.
  void cutIntoChunks() {
    constexpr Position kEnd = {kMaxSize + 1, 0};
    std::vector<std::pair<Position, std::uint64_t>> all;
    Count total = 1;
    forEachPiece({}, kEnd, [&](Position at, Piece piece) { total += all.emplace_back(at, piece.cost).second; });
    Count before = 0;
    for (const auto& [at, cost] : all) {
      const auto chunk = static_cast<ChunkId>((before + cost / 2) * chunkCount() / total);
      starts_.resize(chunk + 1, at);
      costs_[chunk] += static_cast<double>(cost);
      before += cost;
    }
    starts_.resize(chunkCount() + 1, kEnd);
  }

  Families families_;
  MemoryNeed memory_;
  std::vector<double> costs_;
  std::vector<Position> starts_;  // of each chunk, and the end
};

}  // namespace

std::unique_ptr<Plan> plan(int n, KindOf kindOf) { return std::make_unique<FamilyPlan>(n, kindOf); }

int queensOf(const Piece& piece) { return static_cast<int>(piece.id >> kFamilyShift); }

}  // namespace nqueens::colour::v2
