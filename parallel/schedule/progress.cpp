#include "parallel/schedule/progress.h"

#include <algorithm>

#include "parallel/system/clock.h"

namespace nqueens {

ProgressMeter::ProgressMeter(const Plan& plan, Assignments work)
    : plan_(plan), work_(std::move(work)), done_(work_.size()), start_(wallSeconds()) {
  for (std::size_t i = 0; i < work_.size(); ++i) done_[i] = work_[i].solved.fraction;
}

std::atomic<double>& ProgressMeter::doneOf(ChunkId chunk) {
  return done_.at(std::ranges::lower_bound(work_, chunk, {}, &Assignment::chunk) - work_.begin());
}

Progress ProgressMeter::progress() const {
  std::call_once(costed_, [&] {
    for (const Assignment& assignment : work_) costs_.push_back(plan_.cost(assignment.chunk));
  });
  double total = 0;
  double done = 0;
  for (std::size_t i = 0; i < work_.size(); ++i) {
    const double before = work_[i].solved.fraction;
    total += costs_[i] * (1 - before);
    done += costs_[i] * (std::clamp(done_[i].load(), before, 1.0) - before);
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
