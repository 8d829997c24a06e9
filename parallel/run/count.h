// The steps of a count that the library's calls and the program share.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "core/catalogue/methods.h"
#include "parallel/schedule/scheduler.h"

namespace nqueens {

// A problem with the method and the plan that count it.
struct Job {
  // Throws InvalidInput.
  Job(const Problem& toCount, std::string_view methodName, std::optional<int> depth);

  Problem problem;
  std::optional<int> splitDepth;
  const Method* method;
  std::unique_ptr<Plan> plan;
};

// What a run of `chunks` of the job's chunks came to. It leaves Result::seconds to the caller.
Result resultOf(const Job& job, const Resources& resources, const RunSummary& summary, std::size_t chunks);

// The number of symmetry classes among `all`, the solutions of the empty board of size n.
Count countClasses(int n, Count all, const Resources& resources, const std::stop_token& stop);

}  // namespace nqueens
