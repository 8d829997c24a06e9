// The terms of the sum on an empty board: which row sets count, which cells of each, and with what weights.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/colour/terms/axis.h"
#include "core/colour/terms/row_sets/conventions.h"
#include "core/colour/terms/row_sets/terms.h"

namespace nqueens::colour {

class RowSets : public RowSetTerms {
 public:
  // A row set's sum is weighted by the symmetries, as colour-v1 has it. Or else it is plain: the number of
  // solutions that have their white queens on exactly those rows.
  enum class Sums { kWeighted, kPlain };

  explicit RowSets(int n, Sums sums = Sums::kWeighted);

  [[nodiscard]] int choices() const override { return n_; }
  [[nodiscard]] std::optional<RowSet> find(std::uint32_t whiteRows) const override;
  void weigh(const RowSet& rowSet, const Cells& lesser) const override;
  [[nodiscard]] std::vector<std::array<Colour, 2>> largest() const override;

  // The number of row sets that the symmetries make of this one, if it is the least of them and has as many
  // even and odd rows as a solution needs. Else 0.
  [[nodiscard]] unsigned orbitOf(std::uint32_t whiteRows) const;

 private:
  // What all row sets of a family have in common.
  struct FamilyAxes {
    std::array<Axis, 2> white;  // by the parity of the columns
    std::array<Axis, 2> black;
    std::array<std::vector<std::uint32_t>, 2> ranks;  // They descend.
    std::array<std::vector<OrderBits>, 2> orderBits;
    std::vector<std::uint32_t> reflected;  // all ones for each odd column set that stands for two
  };

  [[nodiscard]] FamilyAxes makeAxes(int k) const;
  [[nodiscard]] std::optional<RowSet> make(WhiteLines rows, std::uint64_t order) const;
  [[nodiscard]] Lines all(int parity) const { return (1U << lineCount(n_, parity)) - 1; }

  int n_;
  Sums sums_;
  Conventions conventions_;
  std::vector<FamilyAxes> families_;
};

}  // namespace nqueens::colour
