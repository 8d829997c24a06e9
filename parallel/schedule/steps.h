// Notes down when a task asks for shared values, so that its waits can be replayed on more cores.
#pragma once

#include <vector>

#include "core/plan/store.h"

namespace nqueens {

// Some work, and then one fetch of the values with these keys. A task's last step has none.
struct Step {
  double cpuSeconds = 0;
  std::vector<std::uint64_t> keys = {};
};

struct Steps {
  std::vector<Step> own;
  // The steps of each value that the task has built. Those times are in no other step.
  std::vector<std::pair<std::uint64_t, std::vector<Step>>> builds;
};

// It stands between one solver and the real store.
class StepRecorder : public Store {
 public:
  explicit StepRecorder(Store& store) : store_(store) {}

  [[nodiscard]] std::size_t allowance() const override { return store_.allowance(); }
  void fetch(std::span<Request> requests) override;

  Steps record(const std::function<void()>& task);

 private:
  std::vector<Step> stepsOf(const std::function<void()>& work);

  Store& store_;
  Steps steps_;       // `own` is that of the innermost work under way
  double since_ = 0;  // when its present step began
};

}  // namespace nqueens
