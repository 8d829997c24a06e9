// The table of methods. The command line, the tests and the benchmarks all loop over it.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/backtrack/search.h"
#include "core/backtrack/split/split.h"
#include "nqueens/problem.h"

namespace nqueens {

constexpr int kMaxEmptySize = 32;

// A way to solve a piece of work. plans.h says which plans each method can take.
struct Method {
  std::string_view name;
  std::string_view summary;
  int maxSize = Problem::kMaxSize;
  bool lists = true;          // If not, the method only counts.
  bool readsAttacks = false;  // It can look attacks up in a table, as wide boards and turns need.
  bool countsNodes = true;
  bool usesKernels = false;  // whether the instruction set matters
  bool goesByRows = true;    // whether it takes a split depth
  // Only a method that lists has these:
  Search search = nullptr;
  Split (*split)(const Puzzle&, Purpose) = splitFirstRows;
  Watch watch = nullptr;  // It is null unless the method can show its steps.
};

std::span<const Method> methods();

bool isAuto(std::string_view name);

// The method called `name`, or for "auto" the one that a fixed rule picks for the problem. Throws
// InvalidInput if there is none, or if it cannot do what is asked. With `savesMemory`, "auto" backtracks on
// any board that is not empty, as that needs next to no memory.
const Method& chooseMethod(std::string_view name, const Puzzle& puzzle, Purpose purpose,
                           std::optional<int> splitDepth = std::nullopt, bool savesMemory = false);

}  // namespace nqueens
