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

// A line of the table. A released plan never changes: a better one gets a new name and a line of its own.
struct PlanKind {
  std::string_view name;  // a last "D" stands for a split depth
  std::string_view summary;
  std::vector<std::string_view> methods;  // that can solve it; auto takes the first that fits the board
  int minSize = 0;
  bool onlyEmptyBoards = false;
  bool inFirstRelease = true;
  std::unique_ptr<Plan> (*make)(const Job& job);
};

// Of two that one method can solve, the faster comes first.
std::span<const PlanKind> planKinds();

// What a caller asks for. "auto" and nothing leave the choice open.
struct Wishes {
  std::string method = "auto";
  std::string plan = "auto";
  std::optional<int> splitDepth = {};

  // The plan "fastest" is "auto", except that a part of a count then takes the same plan as the whole.
  [[nodiscard]] bool wantsFastest() const;
  [[nodiscard]] bool namesPlan() const { return !isAuto(plan) && !wantsFastest(); }
};

// An open choice is the fastest plan for a whole count. For a part of a count it is the plan that release
// 1.0.0 chose, since the numbers in users' scripts are that plan's chunks and shards.
enum class Aim { kWhole, kPart };

// A problem with the method and the plan that count it.
struct Job {
  // Throws InvalidInput.
  explicit Job(const Problem& toCount, const Wishes& wishes = {}, Aim aim = Aim::kWhole);

  Problem problem;
  std::optional<int> splitDepth;  // if it was asked for, by itself or in the plan's name
  const Method* method = nullptr;
  std::unique_ptr<Plan> plan;
  std::optional<std::string_view> fasterPlan;  // that only Aim::kPart kept it from taking
};

}  // namespace nqueens
