#include "core/backtrack/split/split.h"

#include <algorithm>
#include <numeric>

namespace nqueens {

void Split::add(std::span<const Square> queens, unsigned weight) {
  entries_.push_back({static_cast<std::uint32_t>(queens_.size()), static_cast<std::uint16_t>(queens.size()),
                      static_cast<std::uint16_t>(weight)});
  for (const auto [row, column] : queens) {
    queens_.push_back({static_cast<std::uint8_t>(row), static_cast<std::uint8_t>(column)});
  }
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

class SearchSolver : public Solver {
 public:
  SearchSolver(const Split& split, Search search, const Kernels& kernels)
      : split_(split), search_(search), tools_{kernels, split.puzzle().attacks()} {}

  Tally solve(const Piece& piece, const std::stop_token& stop) override {
    const auto [problem, weight] = split_[piece.id];
    Tally tally = search_(problem, tools_, nullptr, stop);
    tally.solutions *= weight;
    return tally;
  }

 private:
  const Split& split_;
  Search search_;
  SearchTools tools_;
};

// Neighbouring subproblems cost about the same, and distant ones do not. So the plan walks through them
// in strides of the golden ratio. Any stretch of the walk is then a fair sample, and shards, progress and
// estimates can take every piece to cost the same.
class SearchPlan : public Plan {
 public:
  SearchPlan(Split split, Search search)
      : split_(std::move(split)), search_(search), stride_(split_.size() * 618 / 1000) {
    while (std::gcd(stride_, split_.size()) != 1) ++stride_;
  }

  [[nodiscard]] std::string name() const override { return split_.name(); }

  [[nodiscard]] ChunkId chunkCount() const override {
    constexpr std::size_t kMostChunks = 4096;
    return std::clamp<std::size_t>(split_.size(), 1, kMostChunks);
  }

  [[nodiscard]] std::vector<Piece> pieces(ChunkId chunk) const override {
    std::vector<Piece> pieces;
    for (std::size_t step = firstStep(chunk); step < firstStep(chunk + 1); ++step) {
      pieces.push_back({.id = step * stride_ % split_.size()});
    }
    return pieces;
  }

  [[nodiscard]] double cost(ChunkId chunk) const override {
    return static_cast<double>(firstStep(chunk + 1) - firstStep(chunk));
  }

  [[nodiscard]] std::unique_ptr<Solver> solver(const Kernels& kernels, Store& /*store*/) const override {
    return std::make_unique<SearchSolver>(split_, search_, kernels);
  }

 private:
  [[nodiscard]] std::size_t firstStep(ChunkId chunk) const { return split_.size() * chunk / chunkCount(); }

  Split split_;
  Search search_;
  std::size_t stride_;
};

}  // namespace

std::unique_ptr<Plan> planSearch(Split split, Search search) {
  return std::make_unique<SearchPlan>(std::move(split), search);
}

}  // namespace nqueens
