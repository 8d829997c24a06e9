// The terms of the sum on any board. A closed square only drops placements from the lists.
//
// A queen is known if its row has no other open square. The lists leave such queens and their lines out, as
// the squares that they attack are closed anyway. A line whose open squares have one colour is of that colour
// in every term. docs/colour-details.md says why the cuts and the counters still hold.
#pragma once

#include "core/board/symmetry.h"
#include "core/colour/terms/axis.h"
#include "core/colour/terms/row_sets/terms.h"

namespace nqueens::colour {

class BoardRowSets : public RowSetTerms {
 public:
  explicit BoardRowSets(const Problem& problem);

  [[nodiscard]] int choices() const override { return std::popcount(rows_.either()); }
  [[nodiscard]] std::optional<RowSet> find(std::uint32_t whites) const override;
  void weigh(const RowSet& rowSet, const Cells& lesser) const override;
  [[nodiscard]] std::vector<std::array<Colour, 2>> largest() const override;

 private:
  // The board's rows or its columns, a bit for each. An array of two is by colour, with white first.
  struct Direction {
    std::array<std::uint32_t, 2> known = {};  // the lines with a known queen of that colour
    std::array<std::uint32_t, 2> open = {};   // the other lines that have an open square of that colour

    [[nodiscard]] std::uint32_t free() const { return open[0] | open[1]; }
    [[nodiscard]] std::uint32_t either() const { return open[0] & open[1]; }
  };

  // What all row sets of a family have in common.
  struct FamilyAxes {
    std::array<std::array<Axis, 2>, 2> axes;  // by colour, and by the parity of the columns
    std::vector<std::uint32_t> ranks;         // the probing groups' ranks, which ascend
  };

  void readSquares(const Problem& problem);
  [[nodiscard]] FamilyAxes makeAxes(int k) const;
  [[nodiscard]] std::uint32_t rank(Lines probingLines) const;
  [[nodiscard]] unsigned orbitIfLeast(std::uint32_t whiteRows) const;
  [[nodiscard]] Colour colourOf(int colour, std::uint32_t rows, int k, std::uint32_t probingGroups) const;
  [[nodiscard]] std::optional<RowSet> make(std::uint32_t whiteRows, int k, std::uint32_t probingGroups) const;

  int n_;
  Direction rows_;
  Direction columns_;
  Lines open_[2][2][kMaxLines] = {};  // by the parities of a class's rows and columns, as ListSpec::open
  int evenSurplus_ = 0;               // how many more free even rows than odd ones white must take
  int sliced_ = kEven;                // the parity of the sliced lists' columns
  Symmetries rowSymmetries_;          // By these, one row set stands for others.
  bool usesTransposition_ = false;
  std::vector<FamilyAxes> families_;  // There are none if a line is closed.
};

}  // namespace nqueens::colour
