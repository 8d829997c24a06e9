// Turns finished pieces and chunks into a fraction of the work, weighing each by its cost.
#pragma once

#include <vector>

#include "parallel/chunks.h"
#include "parallel/scheduler.h"

namespace nqueens {

class ProgressMeter {
 public:
  // Measures the work on `chunks`, from now.
  ProgressMeter(const Plan& plan, const Chunks& chunks);

  void add(const PieceResult& piece);

  // Counts what its pieces have not, as when another process solved it.
  void add(const ChunkResult& chunk);

  [[nodiscard]] Progress progress() const;

 private:
  void credit(ChunkId chunk, double cost);

  std::vector<double> costs_;  // by chunk
  std::vector<double> left_;
  double total_ = 0;
  double done_ = 0;
  double start_;
};

}  // namespace nqueens
