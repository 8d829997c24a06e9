// The chunks of a plan whose pieces are subproblems, which it numbers from 0.
#pragma once

#include <algorithm>
#include <numeric>

#include "core/plan/plan.h"

namespace nqueens {

// Neighbouring subproblems cost about the same, and distant ones do not. So the plan walks through them
// in strides of the golden ratio. Any stretch of the walk is then a fair sample, and shards, progress and
// estimates can take every piece to cost the same.
class StridedPlan : public Plan {
 public:
  explicit StridedPlan(std::size_t subproblems) : size_(subproblems), stride_(size_ * 618 / 1000) {
    while (std::gcd(stride_, size_) != 1) ++stride_;
  }

  [[nodiscard]] ChunkId chunkCount() const final {
    constexpr std::size_t kMostChunks = 4096;
    return std::clamp<std::size_t>(size_, 1, kMostChunks);
  }

  [[nodiscard]] std::vector<Piece> pieces(ChunkId chunk) const final {
    std::vector<Piece> pieces;
    for (std::size_t step = firstStep(chunk); step < firstStep(chunk + 1); ++step) {
      pieces.push_back({.id = step * stride_ % size_});
    }
    return pieces;
  }

  [[nodiscard]] double cost(ChunkId chunk) const final {
    return static_cast<double>(firstStep(chunk + 1) - firstStep(chunk));
  }

 private:
  [[nodiscard]] std::size_t firstStep(ChunkId chunk) const { return size_ * chunk / chunkCount(); }

  std::size_t size_;
  std::size_t stride_;
};

}  // namespace nqueens
