#include "parallel/progress.h"

#include <algorithm>

#include "parallel/machine.h"

namespace nqueens {

ProgressMeter::ProgressMeter(const Plan& plan, const Chunks& chunks) : costs_(plan.chunkCount()) {
  for (const ChunkId chunk : chunks) total_ += costs_[chunk] = plan.cost(chunk);
  left_ = costs_;
  start_ = wallSeconds();
}

void ProgressMeter::add(const PieceResult& piece) { credit(piece.chunk, piece.share * costs_[piece.chunk]); }

void ProgressMeter::add(const ChunkResult& chunk) { credit(chunk.chunk, left_[chunk.chunk]); }

void ProgressMeter::credit(ChunkId chunk, double cost) {
  cost = std::min(cost, left_[chunk]);
  left_[chunk] -= cost;
  done_ += cost;
}

Progress ProgressMeter::progress() const {
  return {.fraction = total_ > 0 ? std::min(1.0, done_ / total_) : 0, .seconds = wallSeconds() - start_};
}

}  // namespace nqueens
