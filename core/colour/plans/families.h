// The families of one n, each of the kind that is fastest for it.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "core/colour/plans/family_pieces.h"
#include "core/colour/terms/sizes.h"

namespace nqueens::colour {

// How a family groups its terms.
enum class Kind { kNecklaces, kBlocks, kTurnedBlocks };

// How a plan solves one family.
struct Choice {
  Kind kind;
  Cutting cutting;
};

using Choose = Choice (*)(int n, int queens);

// Each plan's own choices, which may never change.
Choice choiceInV2(int n, int queens);
Choice choiceInV3(int n, int queens);

class Families {
 public:
  Families(int n, Choose choose);
  Families(const Families&) = delete;  // its families point into it

  // Each family's queens on its fuller colour, in ascending order.
  [[nodiscard]] const std::vector<int>& queens() const { return queens_; }
  [[nodiscard]] const FamilyPieces& with(int queens) const { return *families_.at(queens); }

 private:
  ListSizes sizes_;
  std::vector<int> queens_;
  std::map<int, std::unique_ptr<FamilyPieces>> families_;
};

}  // namespace nqueens::colour
