// The complete search: backtracking that tries the likeliest queens first, in whichever order of its
// branches.
//
// An early wrong choice would trap a depth-first search for hours. So this one follows the likeliest path to
// its end, and hands all other choices back as branches. The next path starts from the most promising of
// those. Unlike a restart that repeats no work, and when no branch is left there is no solution.
#pragma once

#include <memory>
#include <optional>

#include "core/find/chances.h"
#include "core/find/finisher.h"

namespace nqueens::finding {

// The last queen on a path from the root.
struct Step {
  Spot queen;
  std::shared_ptr<const Step> before;
};

// A part of the search that is still to do.
struct Branch {
  std::shared_ptr<const Step> path = {};
  // The product, over its choices, of each one's chance against that of the likeliest in its place.
  double promise = 1;
  double share = 1;  // its share of the whole search, if all choices in a place took equally long

  bool operator<(const Branch& other) const { return promise < other.promise; }
};

// The first position, and what all branches start from.
struct Root {
  Position position;
  std::vector<double> weights;
  std::optional<std::uint64_t> seed;  // makes the choices a little random
};

// What a stretch of the search is given, and hands back.
struct Stretch {
  std::vector<Branch> branches;  // The most promising comes last.
  bool isDepthFirst = false;     // A depth-first stretch hands few branches back.
  double smallPosition = 0;      // up to so many spots the Finisher takes over; each stretch tunes it
  double closedShare = 0;
  std::optional<std::vector<Spot>> solution = {};
};

// Each thread has a search of its own.
class GuidedSearch {
 public:
  GuidedSearch(const Root& root, const Kernels& kernels) : root_(root), finisher_(kernels) {}

  // Works for a few milliseconds. What it does depends on the root and the stretch alone.
  void run(Stretch& stretch, const std::stop_token& stop);

 private:
  struct Choice {
    double chance;
    Spot spot;
  };

  void follow(Branch branch, Stretch& stretch, const std::stop_token& stop);
  Outcome settle(Stretch& stretch);

  [[nodiscard]] std::vector<Choice> choices() const;

  const Root& root_;
  Position position_;
  Chances chances_;
  Finisher finisher_;
  double work_ = 0;  // this stretch's work so far, in about nanoseconds
};

}  // namespace nqueens::finding
