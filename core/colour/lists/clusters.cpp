#include "core/colour/lists/clusters.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/base/read_ahead.h"
#include "core/base/stop.h"

namespace nqueens::colour {
namespace {

// A byte for each bit, so that one addition counts 8 diagonals.
constexpr auto kBytePerBit = [] {
  std::array<std::uint64_t, 256> table{};
  for (std::size_t bits = 1; bits < table.size(); ++bits) table[bits] = table[bits >> 1] << 8 | (bits & 1);
  return table;
}();

// Adds to `counts` how many of some items use each busy diagonal.
template <class Counts, class BusyOf>
void countUsers(std::size_t first, std::size_t end, BusyOf busyOf, Counts& counts) {
  constexpr std::size_t kMostInByte = 255;
  while (first < end) {
    std::array<std::uint64_t, 4> sums{};
    for (const std::size_t stop = std::min(end, first + kMostInByte); first < stop; ++first) {
      const std::uint32_t busy = busyOf(first);
      for (int byte = 0; byte < 4; ++byte) sums[byte] += kBytePerBit[busy >> 8 * byte & 0xff];
    }
    const auto bytes = std::bit_cast<std::array<std::uint8_t, 32>>(sums);
    for (std::size_t d = 0; d < bytes.size(); ++d) counts[d] += bytes[d];
  }
}

// Past this many items, a sample chooses a diagonal as well as all would.
constexpr std::size_t kSample = 2 * kLeafSize;

// So many diagonals are tried for a pool. With more, the first clusters would take items that suit others
// better. In a list of a few leaves the first cluster leaves too little for a second, so it gets fewer.
constexpr std::size_t kTries = 3;
constexpr std::size_t kTriesForOctets = 4;
constexpr std::size_t kItemsForATry = 4 * kLeafSize;

// Appends the clusters as the children of `parent`. Several that have a further diagonal in common get a
// parent of their own, which drops its probes once for them all.
void branch(std::span<Cluster> clusters, Cluster parent, std::vector<Cluster>& tree) {
  constexpr std::uint32_t kLeastChildren = 3;
  while (true) {
    std::array<std::uint32_t, kBusyDiagonals + 1> users{};
    countUsers(
        0, clusters.size(), [&](std::size_t i) { return clusters[i].diagonals & ~parent.diagonals; }, users);
    const auto* const most = std::ranges::max_element(users);
    if (*most < kLeastChildren) break;
    std::partition(clusters.begin(), clusters.end(),
                   [&](Cluster cluster) { return cluster.diagonals >> (most - users.data()) & 1; });
    std::uint32_t common = ~0U;
    for (const Cluster& cluster : clusters.first(*most)) common &= cluster.diagonals;
    tree.push_back({common, parent.depth, 0, 0});
    branch(clusters.first(*most), {common, parent.depth + 1, 0, 0}, tree);
    clusters = clusters.subspan(*most);
  }
  for (const Cluster& cluster : clusters)
    tree.push_back({cluster.diagonals, parent.depth, cluster.firstLeaf, cluster.endLeaf});
}

}  // namespace

std::span<Clusterer::Item> Clusterer::load(const ListSpec& spec, const Placements& placements,
                                           std::size_t groupMultiple) {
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

  const std::size_t most = placements.start(spec.groups) - placements.start(spec.firstGroup) +
                           spec.groups * groupMultiple + kLeafSize;
  Item* const items = pools_[0].items.reserve(most);
  spare_.reserve(most);
  std::size_t size = 0;
  std::uint32_t index = placements.start(spec.firstGroup);
  const auto padTo = [&](std::size_t multiple) {
    for (const std::size_t end = roundUp(size, multiple); size < end; ++size) items[size] = {~0U, index - 1};
  };
  pools_[0].starts.assign(1, 0);
  for (std::uint32_t group = spec.firstGroup; group < spec.groups; ++group) {
    for (const Placement placement : placements.group(group)) {
      items[size++] = {busyDiagonals(placements.diagonals(placement), spec.n), index++};
    }
    padTo(groupMultiple);
    pools_[0].starts.push_back(size);
  }
  padTo(kLeafSize);
  pools_[0].starts.push_back(size);
  return {items, size};
}

// About how many of the items use each diagonal.
Clusterer::PerDiagonal Clusterer::usersAmong(std::span<const Item> items) {
  PerDiagonal users{};
  const std::size_t step = std::max<std::size_t>(1, items.size() / kSample);
  countUsers(
      0, items.size() / step, [&](std::size_t i) { return items[i * step].busy; }, users);
  for (std::uint32_t& count : users) count *= step;
  return users;
}

// The diagonal that spares the most tests, or else -1.
int Clusterer::bestDiagonal(const PerDiagonal& users, std::uint32_t tried, std::size_t leastUsers) const {
  int best = -1;
  std::uint64_t bestSaving = 0;
  for (int d = 0; d < kBusyDiagonals; ++d) {
    const std::uint64_t saving = std::uint64_t{users[d]} * probeSquares_[d];
    if ((tried >> d & 1) == 0 && users[d] >= leastUsers && saving > bestSaving) best = d, bestSaving = saving;
  }
  return best;
}

std::span<const Clusterer::Item> Clusterer::asTree(const ListSpec& spec, const Placements& placements,
                                                   std::vector<Cluster>& clusters,
                                                   const std::stop_token& stop) {
  const std::span<Item> items = load(spec, placements, 1);
  split(items, {}, clusters, stop);
  return items;
}

// Greedily hands the users of one diagonal after another to a child, in whole leaves.
void Clusterer::split(std::span<Item> items, Cluster cluster, std::vector<Cluster>& clusters,
                      const std::stop_token& stop) {
  const std::size_t self = clusters.size();
  clusters.push_back(cluster);
  std::uint32_t tried = cluster.diagonals;
  while (!items.empty()) {
    throwIfStopped(stop);
    const int best = bestDiagonal(usersAmong(items), tried, kLeafSize);
    if (best < 0) break;
    tried |= 1U << best;
    const std::size_t taken = moveUsersToFront(items, best) / kLeafSize * kLeafSize;
    if (taken == 0) continue;
    if (taken == items.size() && clusters.size() == self + 1) {  // All items use it, so no child is needed.
      cluster.diagonals |= 1U << best;
      continue;
    }
    split(items.first(taken), {cluster.diagonals | 1U << best, cluster.depth + 1, 0, 0}, clusters, stop);
    items = items.subspan(taken);
  }
  cluster.firstLeaf = (items.data() - pools_[0].items.data()) / kLeafSize;
  cluster.endLeaf = cluster.firstLeaf + items.size() / kLeafSize;
  clusters[self] = cluster;
}

// Returns the number of items that use the diagonal.
std::size_t Clusterer::moveUsersToFront(std::span<Item> items, int diagonal) {
  Item* const users = items.data();
  Item* const others = spare_.data();
  std::size_t taken = 0;
  readAhead<4>(
      items.size(), [&](std::size_t i) { return users[i]; },
      [&](std::size_t i, Item item) {
        users[taken] = others[i - taken] = item;
        taken += item.busy >> diagonal & 1;
      });
  std::copy_n(others, items.size() - taken, users + taken);
  return taken;
}

std::span<const Clusterer::Item> Clusterer::inOctets(const ListSpec& spec, const Placements& placements,
                                                     std::vector<Cluster>& clusters,
                                                     const std::stop_token& stop) {
  runSize_ = kOctetSize;
  return search(spec, placements, clusters, stop);
}

std::span<const Clusterer::Item> Clusterer::asSearchedTree(const ListSpec& spec, const Placements& placements,
                                                           std::vector<Cluster>& clusters,
                                                           const std::stop_token& stop) {
  runSize_ = 1;
  std::vector<Cluster> found;
  const std::span<const Item> items = search(spec, placements, found, stop);
  branch(found, {}, clusters);
  return items;
}

// A greedy tree leaves many items behind at each branch, where they share few diagonals, and all the more as
// a group has few octets. Here a cluster takes only the items that share the most, and leaves the others free
// for any later one.
std::span<const Clusterer::Item> Clusterer::search(const ListSpec& spec, const Placements& placements,
                                                   std::vector<Cluster>& clusters,
                                                   const std::stop_token& stop) {
  const std::size_t size = load(spec, placements, runSize_).size();
  Pool& all = pools_[0];
  if (runSize_ == 1) all.starts = {0, static_cast<std::uint32_t>(size)};  // The groups then do not matter.
  firstPadding_ = placements.all().size();
  paddedIndices_.clear();
  for (Item& item : std::span(all.items.data(), size)) {
    if (item.busy == ~0U)
      paddedIndices_.push_back(std::exchange(item.index, firstPadding_ + paddedIndices_.size()));
  }
  isFree_.assign((firstPadding_ + paddedIndices_.size()) / 32 + 1, ~0U);
  taken_ = 0;
  while (gather(0, 0, clusters, stop)) narrow(all, 0, all);
  take(all, 0, (size - taken_) / kLeafSize, clusters);
  return {spare_.data(), size};
}

// Makes clusters that have `diagonals`, which are those of the pool at `depth`, and further ones. Returns
// whether it has made any.
bool Clusterer::gather(std::size_t depth, std::uint32_t diagonals, std::vector<Cluster>& clusters,
                       const std::stop_token& stop) {
  throwIfStopped(stop);
  const std::size_t before = taken_;
  const PerDiagonal users = usersInRuns(pools_[depth]);
  std::uint32_t tried = diagonals;
  // Small clusters share more diagonals, but in a long list of octets they take long to find.
  const bool isOfOctets = runSize_ == kOctetSize;
  const std::size_t least =
      std::clamp<std::size_t>(firstPadding_ / 500'000, 1, isOfOctets ? 3 : 1) * kLeafSize;
  const std::size_t mostTries =
      std::min(isOfOctets ? kTriesForOctets : kTries, 1 + firstPadding_ / kItemsForATry);
  for (std::size_t tries = 0; tries < mostTries; ++tries) {
    const int best = bestDiagonal(users, tried, least);
    if (best < 0) break;
    tried |= 1U << best;
    const std::size_t found = narrow(pools_[depth], 1U << best, pools_[depth + 1]);
    if (found >= least && !gather(depth + 1, diagonals | 1U << best, clusters, stop))
      take(pools_[depth + 1], diagonals | 1U << best, found / kLeafSize, clusters);
  }
  return taken_ > before;
}

// About how many items could fill whole runs with each diagonal.
Clusterer::PerDiagonal Clusterer::usersInRuns(const Pool& pool) const {
  const std::size_t groups = pool.starts.size() - 1;
  const std::size_t step = std::clamp<std::size_t>(pool.starts.back() / kSample, 1, groups / 16 + 1);
  PerDiagonal users{};
  if (runSize_ == 1) return usersAmong({pool.items.data(), pool.starts.back()});
  for (std::size_t group = 0; group < groups; group += step) {
    PerDiagonal inGroup{};
    countUsers(
        pool.starts[group], pool.starts[group + 1], [&](std::size_t i) { return pool.items.data()[i].busy; },
        inGroup);
    for (std::size_t d = 0; d < users.size(); ++d) users[d] += (inGroup[d] & ~(runSize_ - 1)) * step;
  }
  return users;
}

// Keeps the items that are still free and use the diagonals. Returns how many fill whole runs.
std::size_t Clusterer::narrow(const Pool& from, std::uint32_t diagonals, Pool& to) const {
  const std::size_t groups = from.starts.size() - 1;
  const Item* const items = from.items.data();
  const std::uint32_t* const isFree = isFree_.data();
  Item* const kept = to.items.reserve(from.starts.back() + 1);
  to.starts.resize(groups + 1);
  std::size_t keptGroups = 0;
  std::size_t size = 0;
  std::size_t inRuns = 0;
  for (std::size_t group = 0, i = 0; group < groups; ++group) {
    const std::size_t first = size;
    for (const std::size_t end = from.starts[group + 1]; i < end; ++i) {
      const Item item = items[i];
      kept[size] = item;
      size += isFree[item.index / 32] >> item.index % 32 & ((~item.busy & diagonals) == 0 ? 1 : 0);
    }
    inRuns += (size - first) & ~std::size_t{runSize_ - 1};
    const bool hasRun = size - first >= runSize_;
    size = hasRun ? size : first;
    to.starts[keptGroups + 1] = size;
    keptGroups += hasRun ? 1 : 0;
  }
  to.starts.resize(keptGroups + 1);
  return inRuns;
}

// All of the pool must be free.
void Clusterer::take(const Pool& pool, std::uint32_t diagonals, std::size_t leaves,
                     std::vector<Cluster>& clusters) {
  const std::size_t end = taken_ + leaves * kLeafSize;
  clusters.push_back({diagonals, 0, std::uint32_t(taken_ / kLeafSize), std::uint32_t(end / kLeafSize)});
  for (std::size_t group = 0; taken_ < end; ++group) {
    const std::size_t size = (pool.starts[group + 1] - pool.starts[group]) & ~(runSize_ - 1);
    for (Item item : std::span(pool.items.data() + pool.starts[group], std::min(size, end - taken_))) {
      isFree_[item.index / 32] ^= 1U << item.index % 32;
      if (item.index >= firstPadding_) item.index = paddedIndices_[item.index - firstPadding_];
      spare_.data()[taken_++] = item;
    }
  }
}

}  // namespace nqueens::colour
