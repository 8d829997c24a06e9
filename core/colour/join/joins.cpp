#include "core/colour/join/joins.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <stdexcept>

namespace nqueens::colour {
namespace {

JoinJob describe(const JoinInput& input, const Cells& cells, Buffer<std::byte>& scratch,
                 const std::stop_token& stop) {
  JoinJob job = jobFor(input.colour.probing, scratch, stop);
  job.clusters = input.sliced.clusters.data();
  job.clusterCount = input.sliced.clusters.size();
  job.slices = input.sliced.slices.data();
  job.slicedGroups = input.sliced.groups.data();
  job.probes = input.probing.starts[input.colour.probing.groups];
  job.busy = input.probing.busy.data();
  job.low = input.probing.low.data();
  job.cells = cells.counts;
  job.slicedStride = cells.slicedStride;
  job.probingStride = cells.probingStride;
  return job;
}

}  // namespace

JoinJob jobFor(const ListSpec& probing, Buffer<std::byte>& scratch, const std::stop_token& stop) {
  JoinJob job{.slicesPerLeaf = slicesPerLeaf(probing.n),
              .width = lineCount(probing.n, probing.columnParity),
              .stop = &stop,
              .scratch = scratch.reserve(kJoinScratchBytes)};
  for (Lines rows = probing.rows; rows != 0; rows &= rows - 1, ++job.rows) {
    const int row = 2 * std::countr_zero(rows) + probing.rowParity;
    job.rising[job.rows] = risingDiagonal(row, probing.columnParity);
    job.falling[job.rows] = fallingDiagonal(row, probing.columnParity, probing.n);
  }
  return job;
}

bool Joiner::fitsDense(const JoinInput& input) {
  const std::size_t probes = input.probing.largestGroup;
  return std::popcount(input.colour.probing.rows) <= kMaxDenseRows &&
         probes * kOctetSize <= std::numeric_limits<std::uint16_t>::max() &&
         4 * probes * input.sliced.largestGroup <= std::numeric_limits<std::uint32_t>::max();
}

Cells Joiner::dense(const JoinInput& input, Buffer<std::uint32_t>& memory, const std::stop_token& stop) {
  if (!fitsDense(input)) throw std::overflow_error("a group of placements is too large for the dense join");
  const std::size_t groups = padded(input.colour.probing.groups);
  const std::size_t size = padded(input.colour.sliced.groups) * groups;
  const Cells cells{.counts = memory.reserve(size), .slicedStride = groups};
  std::fill_n(cells.counts, size, 0);

  DenseJob job{describe(input, cells, scratch_, stop)};
  const std::size_t room = job.probes + std::size_t{2} * kernels_.joins->lanes;
  job.vectorGroups = input.probing.vectorGroups.data();
  job.groups = groups;
  job.chosen = probes_.reserve(room);
  job.quadGroups = quadGroups_.reserve(room / kQuadSize + kWidestVector);
  job.octetCounts = octetCounts_.reserve(groups);
  std::fill_n(job.octetCounts, groups, OctetCounts{});
  kernels_.joins->dense(job);
  return cells;
}

Count Joiner::sparse(const JoinInput& input, const Cells& worth, const std::stop_token& stop) {
  const JoinJob whole = describe(input, worth, scratch_, stop);
  const std::size_t depths = std::ranges::max(input.sliced.clusters, {}, &Cluster::depth).depth + 1;
  Count total = 0;
  for (std::size_t first = 0; first < whole.probes; first += kSlab) {
    SparseJob job{whole};
    job.probes = std::min(kSlab, whole.probes - first);
    job.busy += first;
    job.low += first;
    job.high = input.probing.high.data() + first;
    job.stackSize = depths * (job.probes + kernels_.joins->lanes);
    job.stack = probes_.reserve(3 * job.stackSize);
    total += kernels_.joins->sparse(job);
  }
  return total;
}

Count Joiner::dotProduct(const Colour& colour, const Cells& counts, const Cells& worth) const {
  const bool crossed = worth.probingStride != 1;
  return kernels_.joins->product({counts.counts, worth.counts, colour.sliced.groups, counts.slicedStride,
                                  crossed ? worth.probingStride : worth.slicedStride, crossed});
}

}  // namespace nqueens::colour
