#include "core/colour/join/blocks/spare_join.h"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "core/colour/join/joins.h"

namespace nqueens::colour {
namespace {

SpareSide sideOf(const ListSpec& spec, std::span<const SpareRows> rowSets, int SpareRows::*spare) {
  const int width = lineCount(spec.n, spec.columnParity);
  SpareSide side{.rising = risingDiagonal(spec.rowParity, spec.columnParity),
                 .falling = fallingDiagonal(spec.rowParity, spec.columnParity, spec.n) - spec.n,
                 .reverseSum = width - 1,
                 .partnerSum = spec.columnParity == kEven ? width : width - 2};
  std::uint32_t used = 0;
  for (const SpareRows& rows : rowSets) used |= 1U << rows.*spare;
  if (std::popcount(used) > kSlots) throw std::logic_error("the spare join was given too many spare rows");
  int slots[2 * kSlots];
  for (int row = 0; row < 2 * kSlots; ++row) {
    slots[row] = row;
    if (row < kSlots || (used >> row & 1) == 0) continue;
    const int slot = slots[row] = std::countr_one(used);
    used |= 1U << slot;
    side.borrows = true;
    side.borrowed[slot] = ~0U;
    side.borrowers[slot] = row - kSlots;
  }
  for (std::size_t lane = 0; lane < rowSets.size(); ++lane) side.slots[lane] = slots[rowSets[lane].*spare];
  return side;
}

}  // namespace

void SpareJoiner::describeRowSets(const SpareInput& input, SpareJob& job) {
  const auto& [sliced, probing] = input.trunks;
  job.sliced = sideOf(sliced, input.rowSets, &SpareRows::sliced);
  job.probing = sideOf(probing, input.rowSets, &SpareRows::probing);
  job.rowSets = input.rowSets.size();
  job.peaceful = peaceful_;

  // Lanes without a row set are never peaceful, so they count nothing.
  for (auto& lanes : peaceful_) std::ranges::fill(lanes, 0);
  for (std::size_t lane = 0; lane < job.rowSets; ++lane) {
    const SpareRows rows = input.rowSets[lane];
    job.weights[lane] = rows.weight;
    const int down = 2 * (rows.sliced - rows.probing) + sliced.rowParity - probing.rowParity;
    for (int i = 0; i < 2 * kMaxLines; ++i) {
      const int across = 2 * (i - kMaxLines) + sliced.columnParity - probing.columnParity;
      peaceful_[i][lane] = std::abs(down) == std::abs(across) ? 0 : ~0U;
    }
  }
}

Count SpareJoiner::sum(const SpareInput& input, const std::uint16_t* const* table,
                       const std::stop_token& stop) {
  const auto& [sliced, probing] = input.trunks;
  if (input.rowSets.size() > kMostRowSets || std::popcount(probing.rows) > kMaxTrunkRows) {
    throw std::logic_error("the spare join was given more than it has room for");
  }
  const std::uint32_t slicedBand = input.tuning.slicedBand;
  const std::uint32_t probingBand = input.tuning.probingBand;
  SpareJob job{{jobFor(probing, scratch_, stop)}};
  describeRowSets(input, job);
  job.bandSize = slicedBand;
  job.bucketSize = input.tuning.bucketWords * kTrunksPerWord;
  const std::size_t cells = std::size_t{slicedBand} * probingBand;
  job.bucketEnds = bucketEnds_.reserve(cells);
  job.buckets = buckets_.reserve(cells * (job.bucketSize + kBucketGap));
  job.table = table;

  Count total = 0;

  std::uint32_t slicedGroup = sliced.firstGroup;
  for (const SlicedTrunks::Band& band : input.sliced.bands) {
    job.clusters = band.clusters.data();
    job.clusterCount = band.clusters.size();
    job.slices = input.sliced.slices.data() + band.firstLeaf * job.slicesPerLeaf;
    job.slicedDiagonals = input.sliced.diagonals.data() + band.firstLeaf * kLeafSize;
    job.slicedCells = input.sliced.groups.data() + band.firstLeaf * kLeafSize;
    job.sliced.columns = &input.slicedColumns[slicedGroup];
    job.sliced.groups = std::min(slicedBand, sliced.groups - slicedGroup);
    slicedGroup += slicedBand;
    const std::size_t depths = std::ranges::max(band.clusters, {}, &Cluster::depth).depth + 1;

    for (std::uint32_t group = probing.firstGroup; group < probing.groups; group += probingBand) {
      job.probing.columns = &input.probingColumns[group];
      job.probing.groups = std::min(probingBand, probing.groups - group);
      const std::size_t first = input.probing.starts[group];
      job.probes = input.probing.starts[group + job.probing.groups] - first;
      job.busy = input.probing.busy.data() + first;
      job.low = input.probing.low.data() + first;
      job.high = input.probing.high.data() + first;
      job.probeDiagonals = input.probing.diagonals.data() + first;
      job.probeCells = input.probing.cells.data() + first;
      job.stackSize = depths * (job.probes + kWidestVector);
      job.stack = stack_.reserve(3 * job.stackSize);
      total += kernels_.joins->spare(job);
    }
  }
  return total;
}

}  // namespace nqueens::colour
