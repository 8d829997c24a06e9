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

  [[nodiscard]] double cost(std::uint32_t place) const override {
    const std::optional<std::uint32_t> rows = rowsAt(place);
    const std::optional<RowSet> rowSet = rows ? rowSets_.find(*rows) : std::nullopt;
    return rowSet ? model_.cost(rowSet->few, rowSet->many) : 0;
  }

  [[nodiscard]] MemoryNeed memory() const override { return model_.memory(rowSets_.largest(k_)); }

  [[nodiscard]] std::unique_ptr<PlaceSolver> solver(const Kernels& kernels, Store& store) const override {
    return std::make_unique<WholeSolver>(*this, kernels, store);
  }

 private:
  // A row set is short, and its first part has all of it.
  class WholeSolver : public PlaceSolver {
   public:
    WholeSolver(const RowSetFamily& family, const Kernels& kernels, Store& store)
        : family_(family), solver_(family.rowSets_, family.model_, kernels, store) {}

    Count solve(std::uint32_t place, Part part, const std::stop_token& stop) override {
      return part.index == 0 ? solver_.solve({family_.rowsAt(place).value()}, stop).solutions : 0;
    }

   private:
    const RowSetFamily& family_;
    RowSetSolver solver_;
  };

  // A strip of a few sets of even rows meets each set of odd rows, so each list serves several pieces in a
  // row.
  static constexpr std::size_t kStrip = 16;

  [[nodiscard]] std::optional<std::uint32_t> rowsAt(std::uint32_t place) const {
    const std::size_t even = place / kStrip / odd_.size() * kStrip + place % kStrip;
    if (even >= even_.size()) return std::nullopt;
    return boardLines(even_[even], odd_[place / kStrip % odd_.size()]);
  }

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
