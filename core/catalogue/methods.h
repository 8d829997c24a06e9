// The table of methods. The command line, the tests and the benchmarks all loop over it.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "core/backtrack/search.h"
#include "core/backtrack/split/split.h"
#include "core/plan/plan.h"
#include "nqueens/problem.h"

namespace nqueens {

constexpr int kMaxEmptySize = 32;

// A backtracking method has a split and a search. Any other has a plan of its own, and only counts, on
// empty boards.
struct Method {
  std::string_view name;
  std::string_view summary;
  int maxSize = Problem::kMaxSize;
  bool usesKernels = false;  // whether the instruction set matters
  bool goesByRows = true;    // whether a split depth can replace its split
  Split (*split)(const Problem&, Purpose) = splitFirstRows;
  Search search = nullptr;
  std::unique_ptr<Plan> (*ownPlan)(int n) = nullptr;
};

std::span<const Method> methods();

// The method called `name`, or for "auto" the one that a fixed rule picks for the problem. Throws
// InvalidInput if there is none, or if it cannot do what is asked.
const Method& chooseMethod(std::string_view name, const Problem& problem, Purpose purpose,
                           std::optional<int> splitDepth = std::nullopt);

// The method must have been chosen for this problem and split depth.
std::unique_ptr<Plan> makePlan(const Method& method, const Problem& problem, std::optional<int> splitDepth);

}  // namespace nqueens
