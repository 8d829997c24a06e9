#include "core/colour/v2/block_solver.h"

#include <algorithm>
#include <numeric>

#include "core/base/bits.h"
#include "core/base/stop.h"
#include "core/colour/v2/trunk_columns.h"

namespace nqueens::colour {
namespace {

// Everything that a dense join's list depends on, given n and the instruction set. The top bit keeps it apart
// from the keys of the row sets' solver.
std::uint64_t keyOf(const ListSpec& spec) {
  return std::uint64_t{1} << 63 | std::uint64_t{spec.axis} << 32 | spec.groups << 16 | spec.rows;
}

// The parity of the sliced lists' columns, which the table's sheets go by. It is the one that lets the dense
// joins share their sliced lists: for odd n they have all groups, and for even n their own rows say how many.
int slicedParity(const Family& family) { return family.isFolded() ? kEven : kOdd; }

std::vector<std::uint16_t> inTurn(std::size_t count) {
  std::vector<std::uint16_t> places(count);
  std::iota(places.begin(), places.end(), 0);
  return places;
}

}  // namespace

// One spare join: the row sets of an even and an odd star.
struct BlockSolver::Pass {
  std::array<Lines, 2> trunks;       // by the parity of the rows
  std::vector<std::size_t> rowSets;  // by lane: its number in the block
  std::vector<SpareRows> spares;     // by lane
};

// One colour of a block.
class BlockSolver::Side {
 public:
  Side(const Family& of, const Block& in, bool fuller)
      : family(of), block(in), fuller_(fuller), black_(fuller == of.blackHasMore() ? 1 : 0) {
    for (const int parity : {kEven, kOdd}) {
      const Lines flip = fuller ? 0 : allLines(lineCount(of.n(), parity));
      for (const Lines set : in.bundles[parity]->sets) rows_[parity].push_back(set ^ flip);
    }
  }

  // By parity.
  [[nodiscard]] std::array<Lines, 2> rowsOf(std::size_t rowSet) const {
    return {rows_[kEven][rowSet / rows_[kOdd].size()], rows_[kOdd][rowSet % rows_[kOdd].size()]};
  }

  [[nodiscard]] Colour lists(std::array<Lines, 2> rows) const {
    const auto list = [&](int parity) {
      return ListSpec{.n = family.n(),
                      .rowParity = parity ^ black_,
                      .columnParity = parity,
                      .rows = rows[parity ^ black_],
                      .columnSets = fuller_ ? &family.axis(parity).sets : &family.axis(parity).complements,
                      .groups = block.groups[parity],
                      .axis = static_cast<std::uint32_t>(2 * family.k() + parity)};
    };
    return {list(slicedParity(family)), list(1 - slicedParity(family))};
  }

  [[nodiscard]] std::vector<Pass> passes() const {
    std::vector<Pass> all;
    const int sliced = slicedParity(family) ^ black_;
    for (const Star& even : starsOf(rows_[kEven])) {
      for (const Star& odd : starsOf(rows_[kOdd])) {
        Pass& pass = all.emplace_back(Pass{{even.trunk, odd.trunk}, {}, {}});
        for (std::size_t rowSet = 0; rowSet < block.rowSets(); ++rowSet) {
          const std::array<Lines, 2> rows = rowsOf(rowSet);
          const Lines spares[] = {rows[kEven] ^ even.trunk, rows[kOdd] ^ odd.trunk};
          if ((spares[kEven] & ~even.spares) != 0 || (spares[kOdd] & ~odd.spares) != 0) continue;
          pass.rowSets.push_back(rowSet);
          pass.spares.push_back({std::countr_zero(spares[sliced]), std::countr_zero(spares[1 - sliced])});
        }
      }
    }
    return all;
  }

  [[nodiscard]] std::uint32_t sheets() const { return block.groups[slicedParity(family)]; }
  [[nodiscard]] std::uint32_t cellsOfSheet() const { return block.groups[1 - slicedParity(family)]; }

  // One row set after another.
  [[nodiscard]] Layout denseLayout() const {
    Layout layout{.order = inTurn(cellsOfSheet())};
    for (; layout.places.size() < block.rowSets(); layout.size += cellsOfSheet())
      layout.places.push_back({layout.size, 1});
    return layout;
  }

  // One pass after another, and in it a cell's row sets side by side.
  [[nodiscard]] Layout layoutFor(const std::vector<Pass>& passes) const {
    const ListSpec probing = lists({}).probing;
    Layout layout{std::vector<Layout::Place>(block.rowSets()),
                  ascendingPlaces({probing.columnSets->data(), probing.groups})};
    for (const Pass& pass : passes) {
      const std::size_t stride = roundUp(pass.rowSets.size(), fuller_ ? 1 : kWidestVector);
      for (std::size_t lane = 0; lane < pass.rowSets.size(); ++lane)
        layout.places[pass.rowSets[lane]] = {layout.size + lane, stride};
      layout.size += stride * cellsOfSheet();
    }
    return layout;
  }

  const Family& family;
  const Block& block;

 private:
  bool fuller_;
  int black_;  // so that a class's row parity is its column parity ^ black_
  std::array<std::vector<Lines>, 2> rows_;
};

Count BlockSolver::solve(const Family& family, const BlockTuning& tuning, const Block& block,
                         const std::stop_token& stop) {
  const Side few(family, block, false);
  const Side many(family, block, true);
  const std::vector<Pass> fewPasses = tuning.fewBySpares ? few.passes() : std::vector<Pass>();
  const std::vector<Pass> manyPasses = many.passes();
  const Layout counted = tuning.fewBySpares ? few.layoutFor(fewPasses) : few.denseLayout();
  const Layout weighed = many.layoutFor(manyPasses);
  table_.reset(few.sheets(), few.cellsOfSheet(), std::max(counted.size, weighed.size), tuning.mostNumbers);

  if (tuning.fewBySpares) {
    table_.clear();
    for (const Pass& pass : fewPasses) joinSpares(few, tuning, pass, counted, nullptr, stop);
  } else {
    countByDenseJoins(few, counted, stop);
  }
  weigh(few, counted, weighed, stop);

  Count total = 0;
  const Bundle& odd = *block.bundles[kOdd];
  for (const Pass& pass : manyPasses) {
    Count sums[kMostRowSets] = {};
    joinSpares(many, tuning, pass, weighed, sums, stop);
    for (std::size_t lane = 0; lane < pass.rowSets.size(); ++lane)
      total += sums[lane] * odd.weights[pass.rowSets[lane] % odd.sets.size()];
  }
  return total * block.orbit;
}

void BlockSolver::countByDenseJoins(const Side& few, const Layout& layout, const std::stop_token& stop) {
  // Each list serves several row sets, and is held here in case the store has no room for it.
  std::vector<std::shared_ptr<const Shared>> held;
  std::vector<std::uint64_t> keys;
  for (std::size_t rowSet = 0; rowSet < few.block.rowSets(); ++rowSet) {
    const Colour colour = few.lists(few.rowsOf(rowSet));
    const ListSpec built = lengthened(colour.probing);
    const auto fetch = [&](std::uint64_t key, const auto& build) -> const Shared& {
      const std::size_t at = std::ranges::find(keys, key) - keys.begin();
      if (at < keys.size()) return *held[at];
      Store::Request request{key, std::ref(build), nullptr};
      store_.fetch({&request, 1});
      keys.push_back(key);
      return *held.emplace_back(request.value);
    };
    const Shared& sliced = fetch(keyOf(colour.sliced), [&] {
      placements_.enumerate(colour.sliced, stop);
      return std::make_shared<const SlicedList>(colour.sliced, placements_, Join::kDense, clusterer_, stop);
    });
    const Shared& probing = fetch(keyOf(built), [&] {
      placements_.enumerate(built, stop);
      return std::make_shared<const ProbingList>(built, placements_, Join::kDense, kernels_.joins->lanes);
    });
    const JoinInput input{colour, static_cast<const SlicedList&>(sliced),
                          static_cast<const ProbingList&>(probing)};
    table_.put(joiner_.dense(input, cells_, stop), layout.places[rowSet]);
  }
}

void BlockSolver::weigh(const Side& few, const Layout& from, const Layout& to, const std::stop_token& stop) {
  const Family& family = few.family;
  const std::span ranks(family.axis(1 - slicedParity(family)).ranks.data(), few.cellsOfSheet());
  for (std::uint32_t sheet = 0; sheet < few.sheets(); ++sheet) {
    throwIfStopped(stop);
    const std::uint32_t own = family.axis(slicedParity(family)).ranks[sheet];
    const auto weighingOver = [&](unsigned weight) {
      return std::ranges::partition_point(
                 ranks, [&](std::uint32_t rank) { return Family::weight(few.block, own, rank) > weight; }) -
             ranks.begin();
    };
    table_.rearrange(sheet, from, to, weighingOver(1), weighingOver(0));
  }
}

void BlockSolver::joinSpares(const Side& side, const BlockTuning& tuning, const Pass& pass,
                             const Layout& layout, Count* sums, const std::stop_token& stop) {
  const Layout::Place place = layout.places[pass.rowSets[0]];
  Colour whole = side.lists(pass.trunks);
  const auto shorten = [](ListSpec& spec, std::span<const std::uint16_t> places, std::size_t stride,
                          bool folded) {
    return TrunkColumns(lineCount(spec.n, spec.columnParity), {spec.columnSets->data(), spec.groups}, places,
                        stride, folded);
  };
  const TrunkColumns sliced = shorten(whole.sliced, inTurn(side.sheets()), table_.sheetSize(), false);
  const TrunkColumns probing =
      shorten(whole.probing, layout.order, place.stride, sums != nullptr && side.family.isFolded());
  whole.sliced.columnSets = &sliced.trunks;
  whole.sliced.groups = sliced.trunks.size();
  whole.probing.columnSets = &probing.trunks;
  whole.probing.groups = probing.trunks.size();

  // A volume is whole bands.
  const auto forEachVolume = [&](const ListSpec& all, std::uint32_t bandSize, const auto& visit) {
    const double inBand = model_.mostPlacements(all) / all.groups * bandSize;
    const std::uint32_t step =
        static_cast<std::uint32_t>(std::clamp(tuning.longestList / inBand, 1.0, 1e4)) * bandSize;
    for (ListSpec volume = all; volume.firstGroup < all.groups; volume.firstGroup += step) {
      volume.groups = std::min(volume.firstGroup + step, all.groups);
      visit(volume);
    }
  };
  const SpareTuning& how = tuning.spares;
  std::uint16_t* const entries = table_.data() + place.first;
  forEachVolume(whole.probing, how.probingBand, [&](const ListSpec& probes) {
    placements_.enumerate(probes, stop);
    probingTrunks_.build(probes, placements_, how.probingBand, how.slicedBand);
    forEachVolume(whole.sliced, how.slicedBand, [&](const ListSpec& leaves) {
      placements_.enumerate(leaves, stop);
      slicedTrunks_.build(leaves, placements_, how.slicedBand, clusterer_, stop);
      const SpareInput input{{leaves, probes}, slicedTrunks_,  probingTrunks_, how,
                             sliced.spares,    probing.spares, pass.spares};
      sums != nullptr ? spareJoiner_.multiply(input, entries, sums, stop)
                      : spareJoiner_.add(input, entries, stop);
    });
  });
}

}  // namespace nqueens::colour
