#include "core/colour/v2/necklaces/family.h"

#include <utility>

#include "core/colour/join/colour_joiner.h"
#include "core/colour/v2/necklaces/necklaces.h"

namespace nqueens::colour {
namespace {

bool haveSameRows(const Colour& a, const Colour& b) {
  return a.sliced.rows == b.sliced.rows && a.probing.rows == b.probing.rows;
}

class NecklaceFamily : public Family {
 public:
  NecklaceFamily(int n, int queens, const CostModel& model) : necklaces_(n, queens), model_(model) {}

  [[nodiscard]] std::uint32_t places() const override { return necklaces_.places(); }

  [[nodiscard]] double cost(std::uint32_t place) const override {
    const std::optional<Necklace> necklace = necklaces_.find(place);
    if (!necklace) return 0;
    double cost = 0;
    forEachShape(*necklace, {}, [&](const Turns& turns) {
      // One of the other colour's joins is the last shape's too.
      const Colour few = necklaces_.few(*necklace, turns.first);
      cost += model_.cost(few, *turns.many) +
              (turns.count - (cost > 0 ? 2 : 1)) * model_.joinCost(few, Join::kDense);
    });
    return cost;
  }

  [[nodiscard]] MemoryNeed memory() const override {
    MemoryNeed need = model_.memory(necklaces_.largest());
    const std::size_t groups = roundUp(necklaces_.ranks().size(), kWidestVector);
    need.perSolver += groups * groups * sizeof(std::uint32_t);
    return need;
  }

  [[nodiscard]] std::unique_ptr<PlaceSolver> solver(const Kernels& kernels, Store& store) const override {
    return std::make_unique<NecklaceSolver>(*this, kernels, store);
  }

 private:
  // Those that the spread cut leaves.
  template <class Visit>
  void forEachShape(const Necklace& necklace, Part part, Visit visit) const {
    for (std::uint32_t shape = part.first(necklace.shapes); shape < part.end(necklace.shapes); ++shape) {
      const Turns turns = necklaces_.turns(necklace, shape);
      if (turns.many) visit(turns);
    }
  }

  class NecklaceSolver : public PlaceSolver {
   public:
    NecklaceSolver(const NecklaceFamily& family, const Kernels& kernels, Store& store)
        : family_(family), necklaces_(family.necklaces_), joiner_(family.model_, kernels, store) {}

    Count solve(std::uint32_t place, Part part, const std::stop_token& stop) override {
      const Necklace necklace = necklaces_.find(place).value();
      std::optional<Colour> counted;
      Cells counts;
      Count total = 0;
      family_.forEachShape(necklace, part, [&](const Turns& turns) {
        for (int turn = turns.first; turn < turns.first + turns.count; ++turn) {
          const Colour few = necklaces_.few(necklace, turn);
          if (!counted || !haveSameRows(*counted, few))
            counts = joiner_.count(counted.emplace(few), cells_, stop);
          addToWorth(necklace, counts, few.sliced.groups, turn == turns.first);
        }
        const Cells worth{worth_.data(), 1, counts.slicedStride};
        total += joiner_.sum(*turns.many, betterJoin(*turns.many), worth, stop);
      });
      return total * necklace.orbit;
    }

   private:
    // A count is at most 7!^2, so those of up to 16 turns, doubled, stay below 2^30.
    void addToWorth(const Necklace& necklace, const Cells& counts, std::size_t groups, bool first) {
      const std::span<const std::uint32_t> ranks = necklaces_.ranks().first(groups);
      std::uint32_t* to = worth_.reserve(counts.slicedStride * counts.slicedStride);
      for (std::size_t group = 0; group < groups; ++group, to += counts.slicedStride) {
        const std::uint32_t* const from = counts.counts + group * counts.slicedStride;
        const Weights weights(necklace.ranks, ranks[group], ranks);
        if (first) std::fill_n(to, groups, 0);
        for (std::size_t i = 0; i < weights.doubled; ++i) to[i] += 2 * from[i];
        for (std::size_t i = weights.doubled; i < weights.counted; ++i) to[i] += from[i];
      }
    }

    const NecklaceFamily& family_;
    const Necklaces& necklaces_;
    ColourJoiner joiner_;
    Buffer<std::uint32_t> cells_;
    Buffer<std::uint32_t> worth_;  // of each placement of the fuller colour, by its cell
  };

  Necklaces necklaces_;

  const CostModel& model_;
};

}  // namespace

std::unique_ptr<Family> necklaceFamily(int n, int queens, const CostModel& model) {
  return std::make_unique<NecklaceFamily>(n, queens, model);
}

}  // namespace nqueens::colour
