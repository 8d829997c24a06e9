#include "parallel/schedule/progress.h"

#include <algorithm>

#include "parallel/system/clock.h"

namespace nqueens {

ProgressMeter::ProgressMeter(const Plan& plan, Chunks chunks)
    : plan_(plan), chunks_(std::move(chunks)), done_(plan.chunkCount()), start_(wallSeconds()) {}

Progress ProgressMeter::progress() const {
  std::call_once(costed_, [&] {
    for (const ChunkId chunk : chunks_) costs_.push_back(plan_.cost(chunk));
  });
  double total = 0;
  double done = 0;
  for (std::size_t i = 0; i < chunks_.size(); ++i) {
    total += costs_[i];
    done += costs_[i] * std::min(1.0, done_[chunks_[i]].load());
  }
  return {.fraction = total > 0 ? done / total : 0, .seconds = wallSeconds() - start_};
}

void Pace::add(const Progress& progress) {
  latest_ = progress;
  if (progress.seconds > 1.1 * marks_.back().seconds) marks_.push_back(progress);
}

double Pace::fractionPerSecond() const {
  Progress from;
  for (const Progress& mark : marks_) {
    if (3 * mark.seconds <= latest_.seconds && mark.fraction < latest_.fraction) from = mark;
  }
  return latest_.fraction > 0 ? (latest_.fraction - from.fraction) / (latest_.seconds - from.seconds) : 0;
}

}  // namespace nqueens
