// The table of plans, by the versioned names that journals record, and the rule for which one runs.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/catalogue/methods.h"
#include "core/plan/plan.h"

namespace nqueens {

struct Job;

// The puzzles that a plan takes.
struct PlanReach {
  std::string_view description;
  bool (*has)(const Puzzle& puzzle);
};

// A line of the table. A released plan never changes: a better one gets a new name and a line of its own.
struct PlanKind {
  std::string_view name;  // a last "D" stands for a split depth
  std::string_view summary;
  std::vector<std::string_view> methods;  // These can solve it, and auto takes the first that fits.
  PlanReach reach;
  std::unique_ptr<Plan> (*make)(const Job& job);
};

// Of two that one method can solve, the faster comes first.
std::span<const PlanKind> planKinds();

// What a caller asks for. "auto" and nothing leave the choice open.
struct JobChoices {
  std::string method = "auto";
  std::string plan = "auto";
  std::optional<int> splitDepth = {};
  bool savesMemory = false;  // as for chooseMethod

  // "fastest" is another name for "auto".
  [[nodiscard]] bool namesPlan() const;
  [[nodiscard]] bool areOpen() const { return isAuto(method) && !namesPlan() && !splitDepth; }
};

// A puzzle with the method and the plan that count it.
struct Job {
  // Throws InvalidInput.
  explicit Job(Puzzle toCount, const JobChoices& choices = {});

  Puzzle puzzle;
  std::optional<int> splitDepth;  // It is set if it was asked for, by itself or in the plan's name.
  const Method* method = nullptr;
  Search search = nullptr;  // It is the method's, unless the puzzle has proved to have no solution.
  std::unique_ptr<Plan> plan;
};

}  // namespace nqueens
