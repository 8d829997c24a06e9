#include "core/backtrack/split/split.h"

#include <algorithm>
#include <numeric>

namespace nqueens {

void Split::add(std::span<const Square> queens, unsigned weight) {
  entries_.push_back({static_cast<std::uint32_t>(queens_.size()), static_cast<std::uint16_t>(queens.size()),
                      static_cast<std::uint16_t>(weight)});
  for (const auto [row, column] : queens) {
    queens_.push_back({static_cast<std::uint8_t>(row), static_cast<std::uint8_t>(column)});
    fingerprint_.add(row << 8 | column);
  }
  fingerprint_.add(weight);
}

std::size_t Split::bytes() const {
  return entries_.size() * sizeof(Entry) + queens_.size() * sizeof(queens_[0]);
}

Subproblem Split::operator[](std::size_t i) const {
  const Entry& entry = entries_[i];
  Subproblem subproblem{puzzle_.problem(), entry.weight};
  for (std::size_t k = 0; k < entry.queens; ++k) {
    const auto [row, column] = queens_[entry.firstQueen + k];
    puzzle_.place(subproblem.problem, {row, column});
  }
  return subproblem;
}

namespace {

// Neighbouring subproblems cost about the same, and distant ones do not. So the plan walks through them
// in strides of the golden ratio. Any stretch of the walk is then a fair sample, and shards, progress and
// estimates can take every piece to cost the same.
class StridedPlan : public Plan {
 public:
  StridedPlan(std::string name, std::size_t size, Fingerprint subproblems, SolverMaker makeSolver)
      : name_(std::move(name)),
        size_(size),
        stride_(size * 618 / 1000),
        cuts_(subproblems),
        makeSolver_(std::move(makeSolver)) {
    while (std::gcd(stride_, size_) != 1) ++stride_;
    cuts_.add(stride_);
  }

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] std::uint64_t cuts() const override { return cuts_.value(); }

  [[nodiscard]] ChunkId chunkCount() const override {
    constexpr std::size_t kMostChunks = 4096;
    return std::clamp<std::size_t>(size_, 1, kMostChunks);
  }

  [[nodiscard]] std::vector<Piece> pieces(ChunkId chunk) const override {
    std::vector<Piece> pieces;
    for (std::size_t step = firstStep(chunk); step < firstStep(chunk + 1); ++step) {
      pieces.push_back({.id = step * stride_ % size_});
    }
    return pieces;
  }

  [[nodiscard]] double cost(ChunkId chunk) const override {
    return static_cast<double>(firstStep(chunk + 1) - firstStep(chunk));
  }

  [[nodiscard]] Solver solver(const Kernels& kernels, Store& /*store*/) const override {
    return makeSolver_(kernels);
  }

 private:
  [[nodiscard]] std::size_t firstStep(ChunkId chunk) const { return size_ * chunk / chunkCount(); }

  std::string name_;
  std::size_t size_;
  std::size_t stride_;
  Fingerprint cuts_;
  SolverMaker makeSolver_;
};

}  // namespace

std::unique_ptr<Plan> planSubproblems(std::string name, std::size_t count, Fingerprint fingerprint,
                                      SolverMaker makeSolver) {
  return std::make_unique<StridedPlan>(std::move(name), count, fingerprint, std::move(makeSolver));
}

std::unique_ptr<Plan> planSearch(Split subproblems, Search search) {
  const auto split = std::make_shared<const Split>(std::move(subproblems));
  return planSubproblems(split->name(), split->size(), split->fingerprint(), [=](const Kernels& kernels) {
    const auto tools = std::make_shared<SearchTools>(SearchTools{kernels, split->puzzle().attacks()});
    return [=](const Piece& piece, const std::stop_token& stop) {
      const auto [problem, weight] = (*split)[piece.id];
      return search(problem, *tools, nullptr, stop).times(weight);
    };
  });
}

}  // namespace nqueens
