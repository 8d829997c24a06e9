// What the batch method hands to its kernel.
#pragma once

#include <cstdint>
#include <stop_token>

#include "core/board/solutions.h"

namespace nqueens {

constexpr int kMaxBatchSize = 32;  // a board's row must fit in a SIMD lane

constexpr std::size_t kBatchScratchBytes = 720 << 10;  // only the pages that a search touches cost memory

// A problem without the rows whose queen is already known.
struct BatchJob {
  int rows = 0;                              // There are at least 2.
  int row[kMaxBatchSize] = {};               // the board's row that each one is, from the top
  std::uint32_t open[kMaxBatchSize] = {};    // each row's open squares; it has at least one
  std::uint32_t free = 0;                    // the columns that these rows must fill
  std::uint8_t columns[kMaxBatchSize] = {};  // by board row: the known queens
  Solutions* found = nullptr;                // If this is null, the kernel only counts.
  const std::stop_token* stop = nullptr;
  void* scratch = nullptr;
};

}  // namespace nqueens
