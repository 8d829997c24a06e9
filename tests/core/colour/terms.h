// The twin of blocks and necklaces: the same terms, one row set at a time, by colour-v1's joins.
#pragma once

#include <functional>

#include "core/base/bits.h"
#include "core/colour/join/blocks/star_joiner.h"
#include "core/colour/join/colour_joiner.h"
#include "tests/support/serial.h"

namespace nqueens::test {

// One colour has `rows`, and the other has the rest. Likewise for each pair of column sets, which has a
// weight. All are by parity.
inline std::uint64_t sumOfTerms(int n, bool black, std::array<colour::Lines, 2> rows,
                                const std::array<std::vector<colour::Lines>, 2>& columns,
                                const std::function<unsigned(std::size_t even, std::size_t odd)>& weight) {
  std::array<std::vector<colour::Lines>, 2> otherColumns = columns;
  const auto list = [&](int columnParity, bool other) {
    const int rowParity = columnParity ^ (black != other ? 1 : 0);
    const colour::Lines own =
        other ? allLines(colour::lineCount(n, rowParity)) ^ rows[rowParity] : rows[rowParity];
    const std::vector<colour::Lines>& sets = (other ? otherColumns : columns)[columnParity];
    return colour::ListSpec{n, rowParity, columnParity, own, &sets, static_cast<std::uint32_t>(sets.size())};
  };
  for (const int parity : {0, 1}) {
    for (colour::Lines& set : otherColumns[parity]) set ^= allLines(colour::lineCount(n, parity));
  }
  struct Unshared : Store {  // since all these lists have one axis number, their keys would clash
    void fetch(std::span<Request> requests) override {
      for (Request& request : requests) request.value = request.build();
    }
  } store;
  const colour::ListSizes sizes(n);
  colour::ColourJoiner joiner(sizes, findKernels("auto"), store, colour::kLongestList);
  const colour::Cells worth = joiner.count({list(1, true), list(0, true)}, {});
  for (std::size_t odd = 0; odd < columns[1].size(); ++odd) {
    for (std::size_t even = 0; even < columns[0].size(); ++even)
      worth.counts[odd * worth.slicedStride + even] *= weight(even, odd);
  }
  return joiner.sum({list(1, false), list(0, false)}, colour::Join::kSparse, worth, {});
}

// For numbers that are by [sliced group][probing group][row set].
inline colour::Worth worthOf(const std::vector<std::uint16_t>& numbers, std::size_t probingGroups,
                             std::size_t rowSets, colour::Mirrors mirrors = colour::Mirrors::kNone) {
  colour::Worth worth{{}, probingGroups * rowSets, mirrors};
  for (std::size_t at = 0; at < worth.sheetSize; at += rowSets) worth.entries.push_back(&numbers[at]);
  return worth;
}

// Of a term whose rows and columns have these ranks.
inline unsigned transposes(std::pair<unsigned, unsigned> rows, std::pair<unsigned, unsigned> columns) {
  const auto key = [](std::pair<unsigned, unsigned> ranks) {
    return std::max(ranks, {ranks.second, ranks.first});
  };
  return key(columns) < key(rows) ? 2 : key(columns) == key(rows) ? 1 : 0;
}

}  // namespace nqueens::test
