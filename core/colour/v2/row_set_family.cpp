#include "core/colour/v2/row_set_family.h"

#include "core/colour/v1/solver.h"

namespace nqueens::colour {
namespace {

class RowSetFamily : public Family {
 public:
  RowSetFamily(int n, int queens, const RowSets& rowSets, const CostModel& model)
      : rowSets_(rowSets),
        model_(model),
        k_(queens % 2 == 1 ? queens / 2 : n / 2 - queens / 2),  // white's number is the odd one
        even_(subsets(lineCount(n, kEven), k_ + n % 2)),
        odd_(subsets(lineCount(n, kOdd), k_)) {}

  [[nodiscard]] std::uint32_t places() const override { return roundUp(even_.size(), kStrip) * odd_.size(); }

  // A strip of a few sets of even rows meets each set of odd rows, so each list serves several pieces in a
  // row.
  [[nodiscard]] std::optional<Piece> piece(std::uint32_t place) const override {
    const std::size_t even = place / kStrip / odd_.size() * kStrip + place % kStrip;
    if (even >= even_.size()) return std::nullopt;
    const std::uint32_t rows = boardLines(even_[even], odd_[place / kStrip % odd_.size()]);
    const std::optional<RowSet> rowSet = rowSets_.find(rows);
    if (!rowSet) return std::nullopt;
    return Piece{rows, model_.cost(rowSet->few, rowSet->many)};
  }

  [[nodiscard]] MemoryNeed memory() const override { return model_.memory(rowSets_.largest(k_)); }

  [[nodiscard]] std::unique_ptr<Solver> solver(const Kernels& kernels, Store& store) const override {
    return std::make_unique<RowSetSolver>(rowSets_, model_, kernels, store);
  }

 private:
  static constexpr std::size_t kStrip = 16;

  const RowSets& rowSets_;
  const CostModel& model_;
  int k_;  // white's queens on odd rows
  std::vector<Lines> even_;
  std::vector<Lines> odd_;
};

}  // namespace

std::unique_ptr<Family> rowSetFamily(int n, int queens, const RowSets& rowSets, const CostModel& model) {
  return std::make_unique<RowSetFamily>(n, queens, rowSets, model);
}

}  // namespace nqueens::colour
