#include "core/colour/terms/row_sets/board_row_sets.h"

#include <algorithm>
#include <bit>

#include "core/base/bits.h"
#include "core/board/board.h"
#include "core/colour/terms/spread.h"

namespace nqueens::colour {
namespace {

constexpr int kWhite = 0;
constexpr int kBlack = 1;

int countOf(std::uint32_t lines, int parity) { return std::popcount(linesOfParity(lines, parity)); }

// A board's image has as many solutions. This is the image whose symmetries are among those that are used.
Problem bestImage(const Problem& problem) {
  const Symmetries symmetries = symmetriesOf(problem);
  if (symmetries[kTranspose | kHalfTurn] && !symmetries[kTranspose]) return upsideDown(problem);
  return symmetries[kMirror] && !symmetries[kUpsideDown] ? transposed(problem) : problem;
}

}  // namespace

BoardRowSets::BoardRowSets(const Problem& problem) : n_(problem.size()) {
  // A transposed board can have further rows with one square.
  const Problem board = withKnownQueens(bestImage(withKnownQueens(problem)));
  readSquares(board);
  if ((rows_.free() | rows_.known[kWhite] | rows_.known[kBlack]) != allLines(n_) ||
      (columns_.free() | columns_.known[kWhite] | columns_.known[kBlack]) != allLines(n_))
    return;

  // The odd rows that white leaves and the even columns that it leaves hold the same black queens.
  evenSurplus_ = countOf(columns_.free(), kEven) - countOf(rows_.free(), kOdd);
  // The longer list is best sliced, as it clusters better.
  sliced_ = countOf(columns_.free(), kOdd) > countOf(columns_.free(), kEven) ? kOdd : kEven;

  const Symmetries symmetries = symmetriesOf(board);
  for (const Symmetry symmetry : {kMirror, kUpsideDown, kHalfTurn})
    rowSymmetries_[symmetry] = symmetries[symmetry];
  // For an odd n, mirroring keeps each row's colour, so the other two do the same to a row set: they reverse
  // it.
  if (n_ % 2 == 1)
    rowSymmetries_ = Symmetries().set(kHalfTurn, symmetries[kUpsideDown] || symmetries[kHalfTurn]);
  // For an even n, each row symmetry would change the ranks.
  usesTransposition_ = symmetries[kTranspose] && (n_ % 2 == 1 || rowSymmetries_.none());
  for (int k = 0; k <= countOf(rows_.free(), kOdd); ++k) families_.push_back(makeAxes(k));
}

void BoardRowSets::readSquares(const Problem& problem) {
  for (int row = 0; row < n_; ++row) {
    const bool isKnown = isOneLine(problem.open(row));
    for (Mask open = problem.open(row); open != 0; open = withoutLowestBit(open)) {
      const int column = std::countr_zero(open);
      const int colour = (row + column) % 2;
      (isKnown ? rows_.known : rows_.open)[colour] |= bit(row);
      (isKnown ? columns_.known : columns_.open)[colour] |= bit(column);
      open_[row % 2][column % 2][row / 2] |= bit(column / 2);
    }
  }
}

BoardRowSets::FamilyAxes BoardRowSets::makeAxes(int k) const {
  FamilyAxes family;
  for (const int parity : {kEven, kOdd}) {
    const Lines free = linesOfParity(columns_.free(), parity);
    const Lines mayBeWhite = linesOfParity(columns_.open[kWhite], parity);
    const Lines mayBeBlack = linesOfParity(columns_.open[kBlack], parity);
    std::vector<Lines> sets = subsets(lineCount(n_, parity), parity == kOdd ? k : k + evenSurplus_);
    std::erase_if(sets,
                  [&](Lines set) { return (set & ~mayBeWhite) != 0 || (free & ~set & ~mayBeBlack) != 0; });
    if (parity != sliced_) {
      std::ranges::stable_sort(sets, {}, [&](Lines set) { return rank(set); });
      for (const Lines set : sets) family.ranks.push_back(rank(set));
    }
    family.axes[kWhite][parity] = Axis(n_, parity, sets);
    for (Lines& set : sets) set ^= free;
    family.axes[kBlack][parity] = Axis(n_, parity, std::move(sets));
  }
  return family;
}

// Transposing swaps a term's rows and columns and keeps its value. So of a term and its transpose, the one
// whose probing columns rank below its rows of that parity is counted twice, and both once if they tie. No
// row symmetry may change a rank.
std::uint32_t BoardRowSets::rank(Lines probingLines) const {
  if (!usesTransposition_ || rowSymmetries_.none()) return probingLines;
  return std::min<Lines>(probingLines, reversed(probingLines, lineCount(n_, 1 - sliced_)));
}

// For an even n, each reflection swaps the colours.
unsigned BoardRowSets::orbitIfLeast(std::uint32_t whiteRows) const {
  unsigned unchanged = 1;
  for (const Symmetry symmetry : {kMirror, kUpsideDown, kHalfTurn}) {
    if (!rowSymmetries_[symmetry]) continue;
    Mask image = symmetry == kMirror ? whiteRows : reversed(whiteRows, n_);
    if (n_ % 2 == 0 && symmetry != kHalfTurn) image ^= allLines(n_);
    if (image < whiteRows) return 0;
    unchanged += image == whiteRows ? 1 : 0;
  }
  return (1 + rowSymmetries_.count()) / unchanged;
}

std::optional<RowSet> BoardRowSets::find(std::uint32_t whites) const {
  std::uint32_t rows = rows_.open[kWhite] & ~rows_.open[kBlack];
  for (Mask either = rows_.either(); whites != 0; either = withoutLowestBit(either), whites >>= 1)
    rows |= (whites & 1) * lowestBit(either);
  const int k = countOf(rows, kOdd);
  if (families_.empty() || countOf(rows, kEven) != k + evenSurplus_) return std::nullopt;
  const unsigned orbit = orbitIfLeast(rows | rows_.known[kWhite]);
  if (orbit == 0) return std::nullopt;

  const std::vector<std::uint32_t>& ranks = families_[k].ranks;
  const auto [firstTied, end] =
      std::equal_range(ranks.begin(), ranks.end(), rank(linesOfParity(rows, 1 - sliced_)));
  std::optional<RowSet> rowSet = make(rows, k, usesTransposition_ ? end - ranks.begin() : ranks.size());
  if (!rowSet) return rowSet;
  rowSet->orbit = orbit;
  rowSet->order = usesTransposition_ ? firstTied - ranks.begin() : 0;
  for (ListSpec* list :
       {&rowSet->lesser.sliced, &rowSet->lesser.probing, &rowSet->fuller.sliced, &rowSet->fuller.probing}) {
    // The costs take each row's closed squares to drop their share of the placements.
    for (Lines rest = list->rows; rest != 0; rest &= rest - 1)
      list->keptShare *= std::popcount(list->open[std::countr_zero(rest)]) /
                         double(countOf(columns_.free(), list->columnParity));
  }
  return rowSet;
}

Colour BoardRowSets::colourOf(int colour, std::uint32_t rows, int k, std::uint32_t probingGroups) const {
  const auto list = [&](int columnParity) {
    const int rowParity = columnParity ^ colour;
    const std::vector<Lines>& sets = families_[k].axes[colour][columnParity].sets;
    return ListSpec{
        .n = n_,
        .rowParity = rowParity,
        .columnParity = columnParity,
        .rows = linesOfParity(rows, rowParity),
        .columnSets = &sets,
        .groups = columnParity == sliced_ ? static_cast<std::uint32_t>(sets.size()) : probingGroups,
        .axis = axisNumber(k, colour == kBlack, columnParity),
        .open = open_[rowParity][columnParity]};
  };
  return {list(sliced_), list(1 - sliced_)};
}

// The known queens count towards which colour is the fuller, and towards its spread.
std::optional<RowSet> BoardRowSets::make(std::uint32_t whiteRows, int k, std::uint32_t probingGroups) const {
  const std::uint32_t rows[] = {whiteRows, rows_.free() ^ whiteRows};
  const int fuller = 2 * std::popcount(whiteRows | rows_.known[kWhite]) >= n_ ? kWhite : kBlack;
  RowSet rowSet{.lesser = colourOf(1 - fuller, rows[1 - fuller], k, probingGroups),
                .fuller = colourOf(fuller, rows[fuller], k, probingGroups),
                .family = k};
  if (rowSet.fuller.sliced.groups == 0 || probingGroups == 0) return std::nullopt;

  const Colour whole = colourOf(fuller, rows[fuller] | rows_.known[fuller], k, probingGroups);
  int needed = leastColumnMoment(whole.sliced, whole.probing);
  for (const int parity : {kEven, kOdd})
    needed -= moment(linesOfParity(columns_.known[fuller], parity), parity, n_);
  const std::array<Axis, 2>& axes = families_[k].axes[fuller];
  if (!cutBySpread(rowSet.fuller, axes[sliced_], axes[1 - sliced_], needed)) return std::nullopt;
  return rowSet;
}

// The row set's order is the number of probing groups that count twice.
void BoardRowSets::weigh(const RowSet& rowSet, const Cells& lesser) const {
  const std::size_t doubled = rowSet.order;
  for (std::uint32_t group = 0; group < rowSet.lesser.sliced.groups && doubled > 0; ++group) {
    for (std::uint32_t& count : std::span(lesser.counts + group * lesser.slicedStride, doubled)) count *= 2;
  }
}

// The outermost free rows let about the most column sets through the spread cut.
std::vector<std::array<Colour, 2>> BoardRowSets::largest() const {
  std::vector<std::array<Colour, 2>> rowSets;
  for (int k = 0; k < std::ssize(families_); ++k) {
    const bool whiteIsFuller = 2 * (2 * k + evenSurplus_ + std::popcount(rows_.known[kWhite])) >= n_;
    int wanted[] = {k + evenSurplus_, k};  // by parity
    std::uint32_t whiteRows = 0;
    for (int i = 0; i < n_; ++i) {
      const int fromEdge = whiteIsFuller ? i : n_ - 1 - i;
      const int row = fromEdge % 2 == 0 ? fromEdge / 2 : n_ - 1 - fromEdge / 2;
      if ((rows_.free() & bit(row)) != 0 && wanted[row % 2]-- > 0) whiteRows |= bit(row);
    }
    if (const auto rowSet = make(whiteRows, k, families_[k].ranks.size()))
      rowSets.push_back({rowSet->lesser, rowSet->fuller});
  }
  return rowSets;
}

}  // namespace nqueens::colour
