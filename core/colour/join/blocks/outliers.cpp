#include "core/colour/join/blocks/outliers.h"

namespace nqueens::colour {
namespace {

// Leaves a list the groups that the outliers have, and numbers them anew.
void keepGroups(ListSpec& list, std::vector<Lines>& sets, std::span<Outlier> outliers,
                std::uint16_t Outlier::*group) {
  std::vector<int> numbers(list.groups, -1);
  for (Outlier& outlier : outliers) {
    int& number = numbers[outlier.*group];
    if (number < 0) {
      number = static_cast<int>(sets.size());
      sets.push_back((*list.columnSets)[outlier.*group]);
    }
    outlier.*group = number;
  }
  list.columnSets = &sets;
  list.groups = sets.size();
}

}  // namespace

Count sumOfOutliers(StarJoiner& joiner, const Colour& columns, std::span<const SpareRows> rowSets,
                    std::span<const Outlier> outliers, int bits, const Trunks& wanted,
                    const std::stop_token& stop) {
  Count total = 0;
  for (int shift = 0; shift < 32; shift += bits) {
    std::vector<Outlier> digits;
    for (Outlier outlier : outliers) {
      outlier.worth = outlier.worth >> shift & ((1U << bits) - 1);
      if (outlier.worth != 0) digits.push_back(outlier);
    }
    if (digits.empty()) continue;

    Colour narrow = columns;
    std::vector<Lines> sets[2];
    keepGroups(narrow.sliced, sets[0], digits, &Outlier::sliced);
    keepGroups(narrow.probing, sets[1], digits, &Outlier::probing);
    Worth worth{{}, narrow.probing.groups * rowSets.size()};
    std::vector<std::uint16_t> numbers(narrow.sliced.groups * worth.sheetSize + kWidestVector);
    for (const Outlier& digit : digits)
      numbers[digit.sliced * worth.sheetSize + digit.probing * rowSets.size() + digit.rowSet] = digit.worth;
    for (std::size_t at = 0; at < worth.sheetSize; at += rowSets.size())
      worth.entries.push_back(&numbers[at]);
    total += joiner.sum(narrow, rowSets, worth, wanted, stop) << shift;
  }
  return total;
}

}  // namespace nqueens::colour
