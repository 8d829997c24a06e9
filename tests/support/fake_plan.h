// A plan without queens, for the tests of what only knows chunks and pieces.
#pragma once

#include <algorithm>

#include "core/plan/plan.h"

namespace nqueens::test {

// Chunk k has k % 4 pieces of cost 1, with the ids 4 k, 4 k + 1 and so on.
struct FakePlan : Plan {
  FakePlan(ChunkId count, Solver function) : chunks(count), solve(std::move(function)) {}

  [[nodiscard]] std::string name() const override { return "fake"; }
  [[nodiscard]] ChunkId chunkCount() const override { return chunks; }
  [[nodiscard]] std::uint64_t cuts() const override { return chunks; }
  [[nodiscard]] double cost(ChunkId chunk) const override { return chunk % 4; }
  [[nodiscard]] MemoryNeed memory(std::size_t allowance) const override {
    return {std::clamp(allowance, need.perSolver / 2, need.perSolver), need.worthSharing};
  }
  [[nodiscard]] std::vector<Piece> pieces(ChunkId chunk) const override {
    std::vector<Piece> all(chunk % 4);
    for (std::size_t i = 0; i < all.size(); ++i) all[i].id = std::size_t{4} * chunk + i;
    return all;
  }
  [[nodiscard]] Solver solver(const Kernels& /*kernels*/, Store& /*store*/) const override { return solve; }

  ChunkId chunks;
  Solver solve;
  MemoryNeed need;  // a solver can do with half
};

}  // namespace nqueens::test
