#include "core/colour/lists/clusters.h"

#include <algorithm>
#include <bit>

#include "core/base/stop.h"

namespace nqueens::colour {
namespace {

// A byte for each bit, so that one addition counts 8 diagonals.
constexpr auto kBytePerBit = [] {
  std::array<std::uint64_t, 256> table{};
  for (std::size_t bits = 1; bits < table.size(); ++bits) table[bits] = table[bits >> 1] << 8 | (bits & 1);
  return table;
}();

// Adds to `counts` how many of the items use each busy diagonal.
template <class Counts>
void countUsers(std::span<const Clusterer::Item> items, Counts& counts) {
  constexpr std::size_t kMostInByte = 255;
  for (std::size_t first = 0; first < items.size(); first += kMostInByte) {
    std::array<std::uint64_t, 4> sums{};
    for (const Clusterer::Item item : items.subspan(first, std::min(kMostInByte, items.size() - first))) {
      for (int byte = 0; byte < 4; ++byte) sums[byte] += kBytePerBit[item.busy >> 8 * byte & 0xff];
    }
    const auto bytes = std::bit_cast<std::array<std::uint8_t, 32>>(sums);
    for (std::size_t d = 0; d < bytes.size(); ++d) counts[d] += bytes[d];
  }
}

}  // namespace

std::span<const Clusterer::Item> Clusterer::arrange(const ListSpec& spec, const Placements& placements,
                                                    std::size_t runSize, std::vector<Cluster>& clusters,
                                                    const std::stop_token& stop) {
  placements_ = placements.all();
  runSize_ = runSize;
  probeSquares_.fill(0);
  for (int row = 1 - spec.rowParity; row < spec.n; row += 2) {
    for (int column = 1 - spec.columnParity; column < spec.n; column += 2) {
      const Diagonals both =
          Diagonals{1} << risingDiagonal(row, column) | Diagonals{1} << fallingDiagonal(row, column, spec.n);
      for (std::uint32_t busy = busyDiagonals(both, spec.n); busy != 0; busy &= busy - 1) {
        ++probeSquares_[std::countr_zero(busy)];
      }
    }
  }

  const std::size_t most =
      placements.start(spec.groups) - placements.start(spec.firstGroup) + spec.groups * runSize + kLeafSize;
  Item* const items = items_.reserve(most);
  spare_.reserve(most);
  std::size_t size = 0;
  std::uint32_t index = placements.start(spec.firstGroup);
  const auto padTo = [&](std::size_t multiple) {
    for (const std::size_t end = roundUp(size, multiple); size < end; ++size) items[size] = {~0U, index - 1};
  };
  for (std::uint32_t group = spec.firstGroup; group < spec.groups; ++group) {
    for (const Placement placement : placements.group(group)) {
      items[size++] = {busyDiagonals(placements.diagonals(placement), spec.n), index++};
    }
    padTo(runSize);
  }
  padTo(kLeafSize);
  split({items, size}, {}, clusters, stop);
  return {items, size};
}

// Greedily hands the users of one diagonal after another to a child, in whole runs and whole leaves. The
// items stay in the order of their groups throughout.
void Clusterer::split(std::span<Item> items, Cluster cluster, std::vector<Cluster>& clusters,
                      const std::stop_token& stop) {
  const std::size_t self = clusters.size();
  clusters.push_back(cluster);
  std::uint32_t tried = cluster.diagonals;
  while (!items.empty()) {
    throwIfStopped(stop);
    const PerDiagonal users = estimateUsers(items);
    int best = -1;
    std::uint64_t bestSaving = 0;
    for (int d = 0; d < kBusyDiagonals; ++d) {
      const std::uint64_t saving = std::uint64_t{users[d]} * probeSquares_[d];
      if ((tried >> d & 1) == 0 && users[d] >= kLeafSize && saving > bestSaving) {
        best = d, bestSaving = saving;
      }
    }
    if (best < 0) break;
    tried |= 1U << best;
    const std::size_t taken = moveUsersToFront(items, best);
    if (taken == 0) continue;
    if (taken == items.size() && clusters.size() == self + 1) {  // no child is needed for that
      cluster.diagonals |= 1U << best;
      continue;
    }
    split(items.first(taken), {cluster.diagonals | 1U << best, cluster.depth + 1, 0, 0}, clusters, stop);
    items = items.subspan(taken);
  }
  cluster.firstLeaf = (items.data() - items_.data()) / kLeafSize;
  cluster.endLeaf = cluster.firstLeaf + items.size() / kLeafSize;
  clusters[self] = cluster;
}

// Where the items from `first` on stop being able to share a run.
std::size_t Clusterer::groupEnd(std::span<const Item> items, std::size_t first) const {
  if (runSize_ == 1) return items.size();
  std::size_t end = first + runSize_;
  while (end < items.size() && groupOf(items[end]) == groupOf(items[first])) end += runSize_;
  return end;
}

// How many items could fill whole runs with each diagonal. Past a few leaves, a sample chooses as well.
Clusterer::PerDiagonal Clusterer::estimateUsers(std::span<const Item> items) const {
  constexpr std::size_t kSampledLeaves = 2;
  constexpr std::size_t kWindows = 8;
  const std::size_t scale = items.size() / (kSampledLeaves * kLeafSize);
  PerDiagonal users{};
  if (scale < 2) {
    addUsersInWholeRuns(items, users);
    return users;
  }
  constexpr std::size_t kWindow = kSampledLeaves * kLeafSize / kWindows;
  for (std::size_t w = 0; w < kWindows; ++w) {
    addUsersInWholeRuns(items.subspan(w * (items.size() / kWindows), kWindow), users);
  }
  for (std::uint32_t& count : users) count = count * items.size() / (kWindows * kWindow);
  return users;
}

void Clusterer::addUsersInWholeRuns(std::span<const Item> items, PerDiagonal& users) const {
  for (std::size_t first = 0, end = 0; first < items.size(); first = end) {
    end = groupEnd(items, first);
    PerDiagonal inGroup{};
    countUsers(items.subspan(first, end - first), inGroup);
    const std::uint32_t wholeRuns = ~(runSize_ - 1);
    for (std::size_t d = 0; d < users.size(); ++d) users[d] += inGroup[d] & wholeRuns;
  }
}

// Moves as many as make whole runs and whole leaves, and returns their number.
std::size_t Clusterer::moveUsersToFront(std::span<Item> items, int diagonal) {
  Item* const others = spare_.data();
  std::size_t taken = 0;
  std::size_t left = 0;
  for (std::size_t first = 0, end = 0; first < items.size(); first = end) {
    end = groupEnd(items, first);
    for (std::size_t i = first; i < end; ++i) {
      const Item item = items[i];
      const std::size_t uses = item.busy >> diagonal & 1;
      items[taken] = others[left] = item;
      taken += uses;
      left += 1 - uses;
    }
    const std::size_t kept = taken & ~(runSize_ - 1);
    left = std::copy(items.data() + kept, items.data() + taken, others + left) - others;
    taken = kept;
  }

  // The users that do not fill a last leaf go back among the others. They are of the last groups, so the
  // merge starts near the end.
  Item surplus[kLeafSize];
  const std::size_t kept = taken - taken % kLeafSize;
  Item* const surplusEnd = std::copy(items.data() + kept, items.data() + taken, surplus);
  const auto byGroup = [&](Item a, Item b) { return groupOf(a) < groupOf(b); };
  Item* const untouched =
      kept == taken ? others + left : std::lower_bound(others, others + left, surplus[0], byGroup);
  std::merge(untouched, others + left, surplus, surplusEnd, std::copy(others, untouched, items.data() + kept),
             byGroup);
  return kept;
}

}  // namespace nqueens::colour
