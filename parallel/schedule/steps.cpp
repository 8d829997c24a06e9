#include "parallel/schedule/steps.h"

#include <utility>

#include "parallel/system/clock.h"

namespace nqueens {

void StepRecorder::fetch(std::span<Request> requests) {
  Step step{threadCpuSeconds() - since_};
  for (Request& request : requests) {
    step.keys.push_back(request.key);
    request.build = [this, key = request.key, build = std::move(request.build)] {
      std::shared_ptr<const Shared> value;
      std::vector<Step> steps = stepsOf([&] { value = build(); });
      steps_.builds.emplace_back(key, std::move(steps));
      return value;
    };
  }
  steps_.own.push_back(std::move(step));
  store_.fetch(requests);
  since_ = threadCpuSeconds();
}

Steps StepRecorder::record(const std::function<void()>& task) {
  std::vector<Step> own = stepsOf(task);
  return {std::move(own), std::exchange(steps_.builds, {})};
}

std::vector<Step> StepRecorder::stepsOf(const std::function<void()>& work) {
  std::vector<Step> outer = std::exchange(steps_.own, {});
  since_ = threadCpuSeconds();
  work();
  steps_.own.push_back({threadCpuSeconds() - since_});
  return std::exchange(steps_.own, std::move(outer));
}

}  // namespace nqueens
