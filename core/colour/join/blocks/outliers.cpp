#include "core/colour/join/blocks/outliers.h"

#include <map>

#include "core/colour/join/colour_joiner.h"

namespace nqueens::colour {
namespace {

// Some of a list's groups, numbered anew.
class NarrowAxis {
 public:
  NarrowAxis(ListSpec& list, std::span<const Outlier> outliers, std::uint32_t Outlier::*group) {
    for (const Outlier& outlier : outliers) {
      if (numbers_.try_emplace(outlier.*group, sets_.size()).second)
        sets_.push_back((*list.columnSets)[outlier.*group]);
    }
    list.columnSets = &sets_;
    list.groups = sets_.size();
  }

  [[nodiscard]] std::size_t numberOf(std::uint32_t group) const { return numbers_.at(group); }

 private:
  std::map<std::uint32_t, std::size_t> numbers_;
  std::vector<Lines> sets_;
};

}  // namespace

Count sumOfOutliers(Colour fuller, std::span<const Outlier> outliers, const Kernels& kernels,
                    const std::stop_token& stop) {
  const NarrowAxis sliced(fuller.sliced, outliers, &Outlier::sliced);
  const NarrowAxis probing(fuller.probing, outliers, &Outlier::probing);
  const std::size_t stride = fuller.probing.groups;
  std::vector<std::uint32_t> worth(fuller.sliced.groups * stride);
  for (const Outlier& outlier : outliers)
    worth[sliced.numberOf(outlier.sliced) * stride + probing.numberOf(outlier.probing)] = outlier.worth;

  constexpr double kShortList = 1e6;  // little memory, beside the table's
  const ListSizes sizes(fuller.sliced.n);
  Unshared store;  // no other row set has these axes
  return std::make_unique<ColourJoiner>(sizes, kernels, store, kShortList)
      ->sum(fuller, Join::kSparse, {worth.data(), stride, 1}, stop);
}

}  // namespace nqueens::colour
