#include "core/colour/v2/necklaces/necklaces.h"

#include <tuple>

#include "core/base/bits.h"

namespace nqueens::colour {
namespace {

std::uint32_t turned(std::uint32_t lines, int times, int width) {
  return (Mask{lines} << width | lines) >> times & allLines(width);
}

// Visits what turning and reversing make of some lines. In the level family the two colours can also swap
// places, which complements the lines.
template <class Visit>
void forEachImage(std::uint32_t lines, int width, bool level, Visit visit) {
  for (const std::uint32_t start : {lines, static_cast<std::uint32_t>(reversed(lines, width))}) {
    for (int times = 0; times < width; ++times) {
      const std::uint32_t image = turned(start, times, width);
      visit(image);
      if (level) visit(image ^ allLines(width));
    }
  }
}

// A colour's rows in one turn, moved to where its lists are built: as high up as they go, the class that
// began on even rows again on even ones, and upside down if that is the lesser. So one shape always has the
// same lists.
std::uint32_t shapeOf(std::uint32_t rows, int turn, int n) {
  const std::uint32_t onBoard = turned(rows, turn, n);
  if (onBoard == 0) return 0;
  const std::uint32_t shape = onBoard >> std::countr_zero(onBoard);
  const int height = std::bit_width(shape);
  const int top = (turn + std::countr_zero(onBoard)) % 2;
  const auto choice = [](std::uint32_t lines, int parity) {
    return std::tuple(parity, lines << parity & 0x55555555, lines << parity);
  };
  return std::get<2>(std::min(choice(shape, top), choice(reversed(shape, height), (top + height - 1) % 2)));
}

}  // namespace

// The sets of one parity's lines have the same rank if they are images of each other.
Necklaces::Necklaces(int n, int queens) : n_(n), k_(queens / 2), level_(2 * queens == n) {
  const int width = n / 2;
  std::vector<Lines> sets;
  std::vector<bool> ranked(std::size_t{1} << width);
  for (const Lines least : subsets(width, k_)) {
    forEachImage(least, width, level_, [&](Lines set) {
      if (!ranked[set]) sets.push_back(set);
      ranked[set] = true;
    });
    ranks_.resize(sets.size(), ranks_.empty() ? 0 : ranks_.back() + 1);
  }

  // Group i of the odd columns is group i of the even ones, mirrored. So mirroring the board swaps the axes.
  const auto axis = [&](int parity, Lines flip) {
    std::vector<Lines> own = sets;
    for (Lines& set : own) set = (parity == kEven ? set : reversed(set, width)) ^ flip;
    return Axis(n, parity, own);
  };
  many_ = {axis(kEven, 0), axis(kOdd, 0)};
  few_ = {axis(kEven, allLines(width)), axis(kOdd, allLines(width))};

  stripStarts_.push_back(0);
  for (std::uint32_t rank = ranks_.back() + 1; rank-- > 0;) {
    stripStarts_.push_back(stripStarts_.back() + neededGroups({rank, 0}, ranks_));
  }
}

// The even rows are the first set of the higher rank. Of the images that have them, the least is taken.
std::optional<Necklace> Necklaces::find(std::uint32_t place) const {
  const auto strip = std::ranges::upper_bound(stripStarts_, place) - 1;
  const std::uint32_t even =
      std::ranges::lower_bound(ranks_, ranks_.back() - (strip - stripStarts_.begin())) - ranks_.begin();
  const std::uint32_t odd = place - *strip;
  const std::uint32_t rows = boardLines(many_[kEven].sets[even], many_[kEven].sets[odd]);
  bool least = true;
  unsigned fixing = 0;
  forEachImage(rows, n_, level_, [&](std::uint32_t image) {
    least &= image >= rows || ((image ^ rows) & 0x55555555) != 0;
    fixing += image == rows ? 1 : 0;
  });
  if (!least) return std::nullopt;
  unsigned repeats = 0;
  for (int times = 0; times < n_; ++times) repeats += turned(rows, times, n_) == rows ? 1 : 0;
  // Reversing the rows and swapping the colours make up to 4 necklaces.
  return Necklace{rows, 2 * k_ / repeats, 4 * repeats / fixing, {ranks_[even], ranks_[odd]}};
}

// They end with the turn that brings the colour's top row to the top of the board.
Turns Necklaces::turns(const Necklace& necklace, std::uint32_t shape) const {
  Mask rows = Mask{necklace.rows} << n_ | necklace.rows;
  for (std::uint32_t i = 0; i < shape; ++i) rows = withoutLowestBit(rows);
  const int first = std::countr_zero(rows) + 1;
  const int last = std::countr_zero(withoutLowestBit(rows));
  Colour many = lists(shapeOf(necklace.rows, last % n_, n_), true, neededGroups(necklace.ranks, ranks_));
  return {cutBySpread(many, many_[kEven], many_[kOdd]) ? std::optional(many) : std::nullopt, first,
          last + 1 - first};
}

// It is counted in its mirror image, which puts it on the same colour of squares as the fuller one.
Colour Necklaces::few(const Necklace& necklace, int turn) const {
  return lists(shapeOf(necklace.rows ^ allLines(n_), turn % n_, n_), false,
               neededGroups(necklace.ranks, ranks_));
}

std::vector<std::array<Colour, 2>> Necklaces::largest() const {
  const std::uint32_t rows = boardLines(outermostLines(n_, kEven, k_), outermostLines(n_, kOdd, k_));
  Colour many = lists(rows, true, ranks_.size());
  if (!cutBySpread(many, many_[kEven], many_[kOdd])) return {};
  return {{lists(rows ^ allLines(n_), false, ranks_.size()), many}};
}

Colour Necklaces::lists(std::uint32_t rows, bool fuller, std::uint32_t groups) const {
  const auto list = [&](int parity) {
    return ListSpec{.n = n_,
                    .rowParity = parity,
                    .columnParity = parity,
                    .rows = linesOfParity(rows, parity),
                    .columnSets = &(fuller ? many_ : few_)[parity].sets,
                    .groups = groups,
                    .axis = axisNumber(k_, !fuller, parity)};
  };
  return {list(kEven), list(kOdd)};
}

}  // namespace nqueens::colour
