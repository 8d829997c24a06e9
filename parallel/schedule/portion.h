// A portion is some of a chunk's pieces, but not all. It is how a run saves the work on an unfinished chunk,
// and how the next run takes that up.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/plan/plan.h"

namespace nqueens {

struct Portion {
  // Places in Plan::pieces, as ascending ranges of a first and a last one.
  std::vector<std::array<std::uint32_t, 2>> ranges = {};
  std::uint32_t of = 0;  // the number of pieces in the chunk
  double fraction = 0;   // its share of the chunk's cost

  bool operator==(const Portion&) const = default;

  [[nodiscard]] std::uint32_t size() const {
    std::uint32_t pieces = 0;
    for (const auto& [first, last] : ranges) pieces += last - first + 1;
    return pieces;
  }
};

// A chunk to solve, and what earlier runs have solved of it.
struct Assignment {
  ChunkId chunk = 0;
  Portion solved = {};
  Tally tally = {};  // the sum of the solved pieces
};

using Assignments = std::vector<Assignment>;

inline Assignments fromScratch(const std::vector<ChunkId>& chunks) {
  Assignments assignments;
  for (const ChunkId chunk : chunks) assignments.push_back({chunk});
  return assignments;
}

}  // namespace nqueens
