// A chunk that has pieces under way: which are still to hand out, and which have been added up.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "parallel/schedule/portion.h"

namespace nqueens {

struct ChunkResult {
  ChunkId chunk = 0;
  Tally tally = {};                     // It includes the pieces that earlier runs solved.
  double cpuSeconds = 0;                // the time of this run alone
  std::optional<Portion> portion = {};  // nothing if the chunk is whole
};

// One thread may take pieces while another adds others up.
class OpenChunk {
 public:
  // Throws std::runtime_error if the assignment's portion is not one of this plan's chunk.
  OpenChunk(const Plan& plan, const Assignment& assignment);

  [[nodiscard]] ChunkId id() const { return result_.chunk; }

  // The share of the chunk's cost that these have.
  [[nodiscard]] double fractionOf(std::span<const Piece> pieces) const;

  // The next unsolved pieces in a row, until they cost more than `enough`. None if there are no more.
  std::span<const Piece> take(double enough);
  [[nodiscard]] bool isTaken() const { return next_ == pieces_.size(); }

  // `pieces` are as `take` gave them.
  void add(std::span<const Piece> pieces, const Tally& tally, double cpuSeconds);
  [[nodiscard]] bool isWhole() const { return unsolved_ == 0; }
  [[nodiscard]] ChunkResult result() const;

 private:
  void skipSolved();

  std::vector<Piece> pieces_;
  double cost_ = 0;
  std::vector<bool> solvedEarlier_;
  std::size_t next_ = 0;
  std::vector<bool> solved_;
  std::size_t unsolved_ = 0;
  ChunkResult result_;
};

}  // namespace nqueens
