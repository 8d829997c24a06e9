// A family's share of the plan colour-v2. A family is named by the number of queens on its fuller colour.
//
// Each kind of family groups its terms in a way of its own. The plan sees only a row of numbered places, each
// with a piece or without.
#pragma once

#include <memory>

#include "core/colour/terms/part.h"
#include "core/plan/plan.h"

namespace nqueens::colour {

// Solves the pieces of one family.
class PlaceSolver {
 public:
  virtual ~PlaceSolver() = default;

  // A piece that would take too long is solved in parts, which repeat some of its work. A journal saves
  // single parts, so the sum of each may never change.
  virtual Count solve(std::uint32_t place, Part part, const std::stop_token& stop) = 0;
};

class FamilyPieces {
 public:
  FamilyPieces() = default;
  FamilyPieces(const FamilyPieces&) = delete;  // its pieces' lists point into it
  virtual ~FamilyPieces() = default;

  [[nodiscard]] virtual std::uint32_t places() const = 0;
  [[nodiscard]] virtual std::uint32_t mostParts() const { return 255; }

  // Roughly nanoseconds, and 0 where there is no piece. It decides the chunks, and so may never change.
  [[nodiscard]] virtual double cost(std::uint32_t place) const = 0;

  [[nodiscard]] virtual MemoryNeed memory() const = 0;
  [[nodiscard]] virtual std::unique_ptr<PlaceSolver> solver(const Kernels& kernels, Store& store) const = 0;
};

}  // namespace nqueens::colour
