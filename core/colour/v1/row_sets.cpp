#include "core/colour/v1/row_sets.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

#include "core/base/bits.h"
#include "core/colour/spread.h"

namespace nqueens::colour {
namespace {

// Bits 0, 2, 4... of `rows`, side by side.
Lines everySecond(std::uint32_t rows) {
  rows &= 0x55555555;
  rows = (rows | rows >> 1) & 0x33333333;
  rows = (rows | rows >> 2) & 0x0f0f0f0f;
  rows = (rows | rows >> 4) & 0x00ff00ff;
  return (rows | rows >> 8) & 0xffff;
}

std::uint64_t pair(std::uint64_t high, std::uint64_t low) { return high << 32 | low; }

std::uint64_t orderOfRanks(std::uint32_t a, std::uint32_t b) { return pair(std::min(a, b), std::max(a, b)); }

// How many of the descending `ranks` are at least `bound`.
std::uint32_t reaching(const std::vector<std::uint32_t>& ranks, std::uint32_t bound) {
  return std::ranges::upper_bound(ranks, bound, std::greater()) - ranks.begin();
}

template <class Function>
std::vector<Lines> mapped(std::vector<Lines> sets, Function function) {
  std::ranges::transform(sets, sets.begin(), function);
  return sets;
}

}  // namespace

RowSets::RowSets(int n) : n_(n) {
  for (int k = 0; k <= lineCount(n, kOdd); ++k) families_.push_back(makeFamily(k));
}

Lines RowSets::mirrored(Lines lines, int parity) const { return reversed(lines, lineCount(n_, parity)); }

// A rank is the same for all the sets that the board's symmetries make of one. For odd n only the odd
// lines have one.
std::uint32_t RowSets::rank(Lines lines, int parity) const {
  if (n_ % 2 == 1) return parity == kOdd ? std::min(lines, mirrored(lines, kOdd)) : ~0U;
  if (parity == kEven) lines = mirrored(lines, kEven);
  return std::min(lines, all(kOdd) ^ lines);
}

// Of a term and its transpose, the one whose columns come after its rows in this order is counted. Its high
// half is the lesser rank, so a row set needs only the column sets that reach its own.
std::uint64_t RowSets::order(Lines even, Lines odd) const {
  if (n_ % 2 == 1) return std::min(pair(odd, even), pair(mirrored(odd, kOdd), mirrored(even, kEven)));
  return orderOfRanks(rank(even, kEven), rank(odd, kOdd));
}

RowSets::Axis RowSets::makeAxis(std::vector<Lines> sets, int parity) const {
  Axis axis;
  std::vector<int> moments;
  for (const Lines set : sets) {
    moments.push_back(moment(set, parity, n_));
    axis.mostMoment.push_back(std::max(moments.back(), axis.mostMoment.empty() ? 0 : axis.mostMoment.back()));
  }
  std::ranges::sort(moments, std::greater());
  axis.steps.push_back(0);
  for (std::size_t kept = moments.size() / 2; kept > 0; kept /= 2) axis.steps.push_back(moments[kept - 1]);
  axis.sets = std::move(sets);
  return axis;
}

// White takes k odd columns, and k + n % 2 even ones: the even rows hold n % 2 more queens than the odd
// rows, and so do the even columns. Black takes the rest.
RowSets::Family RowSets::makeFamily(int k) const {
  const bool oddSize = n_ % 2 == 1;
  std::array<std::vector<Lines>, 2> white;
  for (Lines set = 0; set <= all(kEven); ++set) {
    if (std::popcount(set) == k + n_ % 2) white[kEven].push_back(set);
    // For odd n the mirror keeps colours, so one of two mirrored sets stands for both.
    const bool folded = oddSize && set > mirrored(set, kOdd);
    if (std::popcount(set) == k && set <= all(kOdd) && !folded) white[kOdd].push_back(set);
  }
  std::ranges::stable_sort(white[kOdd], std::greater(), [&](Lines set) { return rank(set, kOdd); });
  // For even n, group i of both axes is one set and its mirror image. Mirroring black's columns, as `make`
  // does, then only swaps the axes.
  if (!oddSize) white[kEven] = mapped(white[kOdd], [&](Lines set) { return mirrored(set, kOdd); });

  Family family;
  for (const int parity : {kEven, kOdd}) {
    family.white[parity] = makeAxis(white[parity], parity);
    family.black[parity] =
        makeAxis(mapped(white[parity], [&](Lines set) { return all(parity) ^ set; }), parity);
    family.ranks[parity] = mapped(white[parity], [&](Lines set) { return rank(set, parity); });
  }
  family.folded =
      mapped(white[kOdd], [&](Lines set) { return oddSize && set != mirrored(set, kOdd) ? ~0U : 0; });
  return family;
}

// Turning the board upside down reverses the rows. For even n it also swaps the colours, as a mirror does.
unsigned RowSets::orbitIfLeast(std::uint32_t rows) const {
  const std::uint32_t reverse = reversed(rows, n_);
  const std::uint32_t swap = n_ % 2 == 0 ? allLines(n_) : 0;
  unsigned fixing = 1;
  for (const std::uint32_t image : {reverse, rows ^ swap, reverse ^ swap}) {
    if (image < rows) return 0;
    if (image == rows) ++fixing;
  }
  return 4 / fixing;
}

std::optional<RowSet> RowSets::find(std::uint32_t whiteRows) const {
  Lines even = everySecond(whiteRows);
  Lines odd = everySecond(whiteRows >> 1);
  if (std::popcount(even) != std::popcount(odd) + n_ % 2) return std::nullopt;
  const unsigned orbit = orbitIfLeast(whiteRows);
  if (orbit == 0) return std::nullopt;

  // All row sets of an orbit have the same sum. For even n, take the one where white has the most queens
  // and the odd rows have the lesser rank. A sliced list's rows then say which of its groups are of use, so
  // one copy serves all row sets.
  if (n_ % 2 == 0) {
    if (4 * std::popcount(odd) < n_) even ^= all(kEven), odd ^= all(kOdd);
    if (rank(even, kEven) < rank(odd, kOdd)) even = mirrored(std::exchange(odd, mirrored(even, kEven)), kOdd);
  }
  std::optional<RowSet> rowSet = make(even, odd, order(even, odd));
  if (rowSet) rowSet->orbit = orbit;
  return rowSet;
}

std::optional<RowSet> RowSets::make(Lines even, Lines odd, std::uint64_t order) const {
  const int k = std::popcount(odd);
  const Family& family = families_[k];
  const std::uint32_t groups[] = {reaching(family.ranks[kEven], order >> 32),
                                  reaching(family.ranks[kOdd], order >> 32)};
  const auto half = [&](bool black, int rowParity, int columnParity) {
    const Lines rows = rowParity == kEven ? even : odd;
    return Half{.n = n_,
                .rowParity = rowParity,
                .columnParity = columnParity,
                .rows = black ? all(rowParity) ^ rows : rows,
                .columnSets = &(black ? family.black : family.white)[columnParity].sets,
                .groups = groups[columnParity],
                .family = static_cast<std::uint32_t>(4 * k + (black ? 2 : 0) + columnParity)};
  };

  RowSet rowSet{.crossed = n_ % 2 == 0, .order = order, .family = k};
  const bool whiteHasMore = 2 * (2 * k + n_ % 2) >= n_;
  Colour& white = whiteHasMore ? rowSet.many : rowSet.few;
  Colour& black = whiteHasMore ? rowSet.few : rowSet.many;
  if (rowSet.crossed) {  // black is counted in its mirror image, on the white squares
    white = {half(false, kOdd, kOdd), half(false, kEven, kEven)};
    black = {half(true, kOdd, kOdd), half(true, kEven, kEven)};
  } else {
    white = {half(false, kEven, kEven), half(false, kOdd, kOdd)};
    black = {half(true, kOdd, kEven), half(true, kEven, kOdd)};
  }

  // The spread cut. Each threshold is rounded down to a step, so that row sets can share the list.
  Colour& many = rowSet.many;
  const int needed = leastColumnMoment(many.sliced, many.probing);
  const auto axis = [&](const Half& of) -> const Axis& {
    return (whiteHasMore ? family.white : family.black)[of.columnParity];
  };
  const auto most = [&](const Half& of) { return axis(of).mostMoment[of.groups - 1]; };
  if (most(many.sliced) + most(many.probing) < needed) return std::nullopt;
  const auto cut = [&](Half& of, const Half& other) {
    const std::vector<int>& steps = axis(of).steps;
    const auto step = std::ranges::upper_bound(steps, std::max(0, needed - most(other))) - steps.begin() - 1;
    of.leastMoment = steps[step];
    of.keptShare = 1.0 / (1 << step);
  };
  cut(many.sliced, many.probing);
  cut(many.probing, many.sliced);
  return rowSet;
}

void RowSets::weigh(const RowSet& rowSet, const Cells& few) const {
  // The sliced groups of `few` are white's even column sets, and its probing groups the odd ones.
  const Family& family = families_[rowSet.family];
  const std::uint32_t* const folded = family.folded.data();
  const std::uint32_t above = (rowSet.order >> 32) + 1;
  const std::uint32_t groups = rowSet.few.probing.groups;
  const std::uint32_t untied = reaching(family.ranks[kOdd], above);
  for (std::uint32_t even = 0; even < rowSet.few.sliced.groups; ++even) {
    std::uint32_t* counts = few.counts + even * few.slicedStride;
    const std::uint32_t firstTied = family.ranks[kEven][even] >= above ? untied : 0;
    // Additions, since the baseline instruction sets multiply vectors slowly.
    for (std::uint32_t odd = 0; odd < firstTied; ++odd) {
      counts[odd] = 2 * (counts[odd] + (counts[odd] & folded[odd]));
    }
    for (std::uint32_t odd = firstTied; odd < groups; ++odd) {
      const std::uint64_t columns = n_ % 2 == 0
                                        ? orderOfRanks(family.ranks[kEven][even], family.ranks[kOdd][odd])
                                        : order(family.white[kEven].sets[even], family.white[kOdd].sets[odd]);
      const std::uint32_t transposes = (columns > rowSet.order ? 1 : 0) + (columns >= rowSet.order ? 1 : 0);
      counts[odd] = transposes * (counts[odd] + (counts[odd] & folded[odd]));
    }
  }
}

std::vector<RowSet> RowSets::largest() const {
  // The outermost rows let the most column sets through the spread cut, and order 0 lets all through.
  const auto outermost = [&](int count, int parity) {
    Lines lines = 0;
    for (int i = 0; i < n_ && std::popcount(lines) < count; ++i) {
      const int line = i % 2 == 0 ? i / 2 : n_ - 1 - i / 2;
      if (line % 2 == parity) lines |= 1U << line / 2;
    }
    return lines;
  };
  std::vector<RowSet> rowSets;
  for (int k = 0; k <= lineCount(n_, kOdd); ++k) {
    const int blacks = lineCount(n_, kOdd) - k;
    std::optional<RowSet> rowSet;
    if (2 * blacks <= n_ / 2) {
      rowSet = make(outermost(k + n_ % 2, kEven), outermost(k, kOdd), 0);
    } else if (n_ % 2 == 1) {
      rowSet = make(all(kEven) ^ outermost(blacks, kEven), all(kOdd) ^ outermost(blacks, kOdd), 0);
    }
    if (rowSet) rowSets.push_back(*rowSet);
  }
  return rowSets;
}

}  // namespace nqueens::colour
