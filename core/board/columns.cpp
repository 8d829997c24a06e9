#include <utility>

#include "nqueens/board.h"

namespace nqueens {

Columns::Columns(std::vector<int> columns)
    : list_(std::move(columns)), size_(static_cast<int>(list_.size())) {}

Columns Columns::fromRuns(std::vector<Run> runs) {
  Columns columns;
  columns.runs_ = std::move(runs);
  for (const Run& run : columns.runs_) columns.size_ += run.rows;
  return columns;
}

}  // namespace nqueens
