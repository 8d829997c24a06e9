// What the batch method hands to its kernel.
#pragma once

#include <cstdint>
#include <stop_token>

#include "core/backtrack/split/split.h"
#include "core/board/solutions.h"

namespace nqueens {

constexpr int kMaxBatchSize = 32;  // a board's row must fit in a SIMD lane

// A problem without the rows whose queen is already known.
struct BatchJob {
  int rows = 0;                              // at least 2
  int row[kMaxBatchSize] = {};               // where each lies on the board, from the top
  std::uint32_t open[kMaxBatchSize] = {};    // its open squares, at least one
  std::uint32_t free = 0;                    // the columns that these rows must fill
  std::uint8_t columns[kMaxBatchSize] = {};  // by board row: the known queens
  Solutions* found = nullptr;                // null to count only
  const std::stop_token* stop = nullptr;
};

// The border split where it applies, as it uses all eight symmetries, and else the row split.
Split splitBatch(const Problem& problem, Purpose purpose);

}  // namespace nqueens
