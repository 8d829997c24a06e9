#include "core/colour/terms/row_sets/row_sets.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

namespace nqueens::colour {
namespace {

// How many of the descending `ranks` are at least `bound`.
std::uint32_t reaching(const std::vector<std::uint32_t>& ranks, std::uint32_t bound) {
  return std::ranges::upper_bound(ranks, bound, std::greater()) - ranks.begin();
}

}  // namespace

RowSets::RowSets(int n, Sums sums) : n_(n), sums_(sums), conventions_(n) {
  for (int k = 0; k <= lineCount(n, kOdd); ++k) families_.push_back(makeAxes(k));
}

RowSets::FamilyAxes RowSets::makeAxes(int k) const {
  const std::array<std::vector<Lines>, 2> white = conventions_.whiteColumns(k);
  FamilyAxes family;
  for (const int parity : {kEven, kOdd}) {
    std::vector<Lines> black;
    for (const Lines set : white[parity]) {
      black.push_back(all(parity) ^ set);
      family.ranks[parity].push_back(conventions_.rank(set, parity));
      family.orderBits[parity].push_back(conventions_.orderBits(set, parity));
    }
    family.white[parity] = Axis(n_, parity, white[parity]);
    family.black[parity] = Axis(n_, parity, std::move(black));
  }
  for (const Lines set : white[kOdd]) family.reflected.push_back(conventions_.isReflected(set) ? ~0U : 0);
  return family;
}

unsigned RowSets::orbitOf(std::uint32_t whiteRows) const {
  // Black's two classes hold equally many queens: docs/colour-details.md says why.
  const auto blacks = [&](int parity) {
    return std::popcount(all(parity) ^ linesOfParity(whiteRows, parity));
  };
  return blacks(kEven) == blacks(kOdd) ? conventions_.orbitIfLeast(whiteRows) : 0;
}

std::optional<RowSet> RowSets::find(std::uint32_t whiteRows) const {
  const unsigned orbit = orbitOf(whiteRows);
  if (orbit == 0) return std::nullopt;

  const WhiteLines rows =
      conventions_.solvedFor({linesOfParity(whiteRows, kEven), linesOfParity(whiteRows, kOdd)});
  if (sums_ == Sums::kPlain) return make(rows, 0);  // order 0 lets all column sets through
  std::optional<RowSet> rowSet = make(
      rows, orderOf(conventions_.orderBits(rows[kEven], kEven), conventions_.orderBits(rows[kOdd], kOdd)));
  if (rowSet) rowSet->orbit = orbit;
  return rowSet;
}

std::optional<RowSet> RowSets::make(WhiteLines rows, std::uint64_t order) const {
  const int k = std::popcount(rows[kOdd]);
  const FamilyAxes& family = families_[k];
  const std::uint32_t groups[] = {reaching(family.ranks[kEven], order >> 32),
                                  reaching(family.ranks[kOdd], order >> 32)};
  const auto colour = [&](bool black) {
    const auto list = [&](int rowParity, int columnParity) {
      return ListSpec{.n = n_,
                      .rowParity = rowParity,
                      .columnParity = columnParity,
                      .rows = black ? all(rowParity) ^ rows[rowParity] : rows[rowParity],
                      .columnSets = &(black ? family.black : family.white)[columnParity].sets,
                      .groups = groups[columnParity],
                      .axis = axisNumber(k, black, columnParity)};
    };
    const Conventions::Class sliced = conventions_.slicedClass(black);
    return Colour{list(sliced.rows, sliced.columns), list(1 - sliced.rows, 1 - sliced.columns)};
  };

  const bool whiteHasMore = 2 * (std::popcount(rows[kEven]) + k) >= n_;
  RowSet rowSet{.lesser = colour(whiteHasMore),
                .fuller = colour(!whiteHasMore),
                .crossed = conventions_.isCrossed(),
                .order = order,
                .family = k};

  const std::array<Axis, 2>& axes = whiteHasMore ? family.white : family.black;
  Colour& fuller = rowSet.fuller;
  if (!cutBySpread(fuller, axes[fuller.sliced.columnParity], axes[fuller.probing.columnParity]))
    return std::nullopt;
  return rowSet;
}

void RowSets::weigh(const RowSet& rowSet, const Cells& lesser) const {
  // The sliced groups of `lesser` are white's even column sets, and its probing groups the odd ones. A cell
  // whose ranks are both above the rows' lesser one comes after the rows. Any other is tied, and compared.
  const FamilyAxes& family = families_[rowSet.family];
  const std::uint32_t* const reflected = family.reflected.data();
  const std::uint32_t above = (rowSet.order >> 32) + 1;
  const std::uint32_t groups = rowSet.lesser.probing.groups;
  const std::uint32_t untied = reaching(family.ranks[kOdd], above);
  for (std::uint32_t even = 0; even < rowSet.lesser.sliced.groups; ++even) {
    std::uint32_t* counts = lesser.counts + even * lesser.slicedStride;
    if (sums_ == Sums::kPlain) {
      for (std::uint32_t odd = 0; odd < groups; ++odd) counts[odd] += counts[odd] & reflected[odd];
      continue;
    }
    const std::uint32_t firstTied = family.ranks[kEven][even] >= above ? untied : 0;
    // Additions, since the baseline instruction sets multiply vectors slowly.
    for (std::uint32_t odd = 0; odd < firstTied; ++odd) {
      counts[odd] = 2 * (counts[odd] + (counts[odd] & reflected[odd]));
    }
    for (std::uint32_t odd = firstTied; odd < groups; ++odd) {
      const std::uint64_t columns = orderOf(family.orderBits[kEven][even], family.orderBits[kOdd][odd]);
      const std::uint32_t transposes = (columns > rowSet.order ? 1 : 0) + (columns >= rowSet.order ? 1 : 0);
      counts[odd] = transposes * (counts[odd] + (counts[odd] & reflected[odd]));
    }
  }
}

std::vector<std::array<Colour, 2>> RowSets::largest() const {
  const auto outermost = [&](int count, int parity) { return outermostLines(n_, parity, count); };
  std::vector<std::array<Colour, 2>> rowSets;
  for (int k = 0; k <= lineCount(n_, kOdd); ++k) {
    const int blacks = lineCount(n_, kOdd) - k;
    const int whites = n_ - 2 * blacks;
    std::optional<RowSet> rowSet;
    if (2 * whites >= n_) {
      rowSet = make({outermost(whites - k, kEven), outermost(k, kOdd)}, 0);
    } else if (!conventions_.isCrossed()) {  // or else white is always the one with more
      rowSet = make({all(kEven) ^ outermost(blacks, kEven), all(kOdd) ^ outermost(blacks, kOdd)}, 0);
    }
    if (rowSet) rowSets.push_back({rowSet->lesser, rowSet->fuller});
  }
  return rowSets;
}

}  // namespace nqueens::colour
