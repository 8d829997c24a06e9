// A family's share of the plan colour-v2. A family is named by the number of queens on its fuller colour.
//
// Each kind of family groups its terms in a way of its own. The plan sees only a row of numbered places, each
// with a piece or without.
#pragma once

#include <memory>
#include <optional>

#include "core/plan/plan.h"

namespace nqueens::colour {

class Family {
 public:
  Family() = default;
  Family(const Family&) = delete;  // its pieces' lists point into it
  virtual ~Family() = default;

  [[nodiscard]] virtual std::uint32_t places() const = 0;

  // Its id, of 32 bits, is for this family's solver. Its cost decides the chunks, and so may never change.
  [[nodiscard]] virtual std::optional<Piece> piece(std::uint32_t place) const = 0;

  // Cuts a piece that would take too long. Its parts stay in one chunk, so only their total matters.
  [[nodiscard]] virtual std::vector<Piece> split(const Piece& piece) const { return {piece}; }

  [[nodiscard]] virtual MemoryNeed memory() const = 0;
  [[nodiscard]] virtual std::unique_ptr<Solver> solver(const Kernels& kernels, Store& store) const = 0;
};

}  // namespace nqueens::colour
