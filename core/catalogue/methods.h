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

// What an open choice of the method goes by.
enum class Aim {
  kWhole,   // the fastest method
  kFrugal,  // A board that is not empty gets backtracking, which needs next to no memory.
  kPart     // what release 1.0.0 chose, since the numbers in users' scripts are that plan's chunks and shards
};

std::span<const Method> methods();

bool isAuto(std::string_view name);

// The method called `name`, or for "auto" the one that a fixed rule picks for the problem. Throws
// InvalidInput if there is none, or if it cannot do what is asked.
const Method& chooseMethod(std::string_view name, const Puzzle& puzzle, Purpose purpose,
                           std::optional<int> splitDepth = std::nullopt, Aim aim = Aim::kWhole);

}  // namespace nqueens
