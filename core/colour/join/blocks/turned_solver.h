// Solves one turned block, a gap at a time. As in solver.h, the lesser colour goes into a table, and the
// spare join of the fuller colour is multiplied by it.
#pragma once

#include "core/colour/join/blocks/solver.h"
#include "core/colour/terms/blocks/turned_blocks.h"

namespace nqueens::colour {

class TurnedSolver {
 public:
  TurnedSolver(const TurnedBlocks& blocks, const BlockTuning& tuning, const ListSizes& sizes,
               const Kernels& kernels, Store& store)
      : blocks_(blocks),
        tuning_(tuning),
        kernels_(kernels),
        joiner_(sizes, kernels, store),
        starJoiner_(tuning.spares, tuning.longestList, sizes, kernels) {}

  // With all its weights. A part has the terms of a stretch of the gaps.
  Count solve(const TurnedBlock& block, Part part, const std::stop_token& stop);

 private:
  // What a placement of the fuller colour is worth in one turn. A shape's last turn and the next shape's
  // first have the same, so each necklace saves its latest as far as there is room.
  struct Saved {
    std::optional<std::array<Lines, 2>> rows;  // of the lesser colour
    std::uint32_t necklace = 0;
    Buffer<std::uint32_t> memory;
    Cells worth;
  };

  Count sumOfLanes(const TurnedBlock& block, Colour columns, std::span<const Lane> lanes,
                   const std::stop_token& stop);
  Cells worthOfLane(const Necklace& necklace, const Lane& lane, const std::stop_token& stop);
  Cells worthOfTurn(const Necklace& necklace, int turn, Saved& saved, const std::stop_token& stop);

  const TurnedBlocks& blocks_;
  BlockTuning tuning_;
  const Kernels& kernels_;
  ColourJoiner joiner_;
  Buffer<std::uint32_t> cells_;
  WorthMemory worth_;
  std::vector<Saved> saved_;  // by necklace; those that have no room share the last
  Buffer<std::uint32_t> sums_;
  WorthTable table_;
  StarJoiner starJoiner_;
};

}  // namespace nqueens::colour
