// Turns finished pieces and chunks into a fraction of the work, weighing each by its cost.
#pragma once

#include <atomic>
#include <mutex>
#include <vector>

#include "parallel/schedule/chunks.h"
#include "parallel/schedule/scheduler.h"

namespace nqueens {

// Its functions may be called from any thread, and `add` never waits.
class ProgressMeter {
 public:
  // Measures the work that is left of these chunks, which must ascend, from now. The plan must outlive it.
  ProgressMeter(const Plan& plan, Assignments work);

  void add(const TaskResult& task) { doneOf(task.chunk) += task.share; }

  // This also takes a chunk whose pieces another process solved.
  void add(const ChunkResult& chunk) { doneOf(chunk.chunk) = chunk.portion ? chunk.portion->fraction : 1; }

  // The first call finds the chunks' costs, so a quick count that nobody watches never pays for them.
  [[nodiscard]] Progress progress() const;

 private:
  std::atomic<double>& doneOf(ChunkId chunk);

  const Plan& plan_;
  Assignments work_;
  std::vector<std::atomic<double>> done_;  // the share that is done of each chunk of `work_`
  double start_;
  mutable std::once_flag costed_;
  mutable std::vector<double> costs_;  // the cost of each of those chunks
};

// The fraction of the work that is done each second. It leaves out the first third of the time so far, since
// a run starts slowly while its cache is empty.
class Pace {
 public:
  void add(const Progress& progress);

  // It is 0 until some work is done.
  [[nodiscard]] double fractionPerSecond() const;

 private:
  std::vector<Progress> marks_ = {{}};  // These lie ever further apart.
  Progress latest_;
};

}  // namespace nqueens
