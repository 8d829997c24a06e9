#include "core/backtrack/split/split.h"

#include "core/backtrack/split/strided_plan.h"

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

class SearchPlan : public StridedPlan {
 public:
  SearchPlan(Split split, Search search)
      : StridedPlan(split.size()), split_(std::move(split)), search_(search) {}

  [[nodiscard]] std::string name() const override { return split_.name(); }

  [[nodiscard]] std::unique_ptr<Solver> solver(const Kernels& kernels, Store& /*store*/) const override {
    return std::make_unique<SearchSolver>(split_, search_, kernels);
  }

 private:
  Split split_;
  Search search_;
};

}  // namespace

std::unique_ptr<Plan> planSearch(Split split, Search search) {
  return std::make_unique<SearchPlan>(std::move(split), search);
}

}  // namespace nqueens
