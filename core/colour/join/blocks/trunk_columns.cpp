#include "core/colour/join/blocks/trunk_columns.h"

#include <algorithm>

#include "core/base/bits.h"

namespace nqueens::colour {

TrunkColumns::TrunkColumns(const ListSpec& list, std::span<const std::uint16_t> places, std::size_t stride,
                           bool reflected)
    : list_(list) {
  const int width = lineCount(list.n, list.columnParity);
  const std::span<const Lines> sets(list.columnSets->data(), list.groups);
  constexpr std::uint16_t kNone = 0xffff;
  const auto mirrored = [&](Lines set) -> Lines { return reversed(set, width); };
  std::vector<std::uint16_t> placeOf(std::size_t{1} << width, kNone);
  std::vector<bool> needed(placeOf.size());
  for (std::size_t i = 0; i < sets.size(); ++i) {
    placeOf[sets[i]] = places[i];
    for (Lines rest = sets[i]; rest != 0; rest &= rest - 1) {
      const Lines trunk = sets[i] ^ (rest & -rest);
      needed[reflected ? std::min(trunk, mirrored(trunk)) : trunk] = true;
    }
  }

  for (Lines trunk = 0; trunk < needed.size(); ++trunk) {
    if (!needed[trunk]) continue;
    trunks_.push_back(trunk);
    SpareColumns& own = spares_.emplace_back();
    own.weight = reflected && trunk != mirrored(trunk) ? 2 : 1;
    for (Lines rest = allLines(width) ^ trunk; rest != 0; rest &= rest - 1) {
      const Lines set = trunk | (rest & -rest);
      const std::uint16_t image = placeOf[mirrored(set)];
      const bool byImage = reflected && placeOf[set] == kNone;
      const std::uint16_t place = byImage ? image : placeOf[set];
      if (place == kNone) continue;
      const int i = own.count++;
      own.column[i] = std::countr_zero(rest);
      own.mirrored[i] = byImage ? 1 : 0;
      own.offset[0][i] = place * stride;
      own.offset[1][i] = image != kNone ? image * stride : 0;  // asked for only of an axis that has all sets
    }
  }
}

ListSpec TrunkColumns::list() const {
  ListSpec list = list_;
  list.columnSets = &trunks_;
  list.groups = trunks_.size();
  return list;
}

}  // namespace nqueens::colour
