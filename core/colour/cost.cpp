#include "core/colour/cost.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/colour/join/joins.h"

namespace nqueens::colour {
namespace {

double cells(const Colour& colour) {
  return static_cast<double>(colour.sliced.groups) * colour.probing.groups;
}

double choose(int n, int k) { return k == 0 ? 1 : choose(n - 1, k - 1) * n / k; }

// The join that the costs assume for the colour with more queens. Unlike betterJoin, it may never change.
Join costedJoin(const Colour& colour) {
  return crowding(colour) > std::min(2.15, 1 + colour.sliced.n / 24.0) ? Join::kSparse : Join::kDense;
}

}  // namespace

double crowding(const Colour& colour) {
  const int pairs = std::popcount(colour.sliced.rows) * std::popcount(colour.probing.rows);
  return static_cast<double>(pairs) / std::max(colour.sliced.n, 1);
}

CostModel::CostModel(int n, double longestList) : n_(n), longestList_(longestList) {
  // Of the k! ways to match k rows to k columns, each pair of rows spoils a share that depends on how far
  // apart they are. Take those as independent.
  for (const int parity : {kEven, kOdd}) {
    const int width = lineCount(n, parity);
    std::vector<float>& sizes = groupSize_[parity];
    sizes.assign(std::size_t{1} << lineCount(n, kEven), 1);
    for (Lines rows = 1; rows < sizes.size(); ++rows) {
      const Lines others = rows & (rows - 1);
      float size = sizes[others] * static_cast<float>(std::popcount(rows));
      for (Lines rest = others; rest != 0; rest &= rest - 1) {
        const int distance = std::countr_zero(rest) - std::countr_zero(rows);
        if (distance < width) {
          size *= 1 - static_cast<float>(2 * (width - distance)) / static_cast<float>(width * (width - 1));
        }
      }
      sizes[rows] = size;
    }
  }
}

// The joins' constants are a least-squares fit to 7,000 timed row sets from n = 19 to 26.
double CostModel::cost(const Colour& few, const Colour& many) const {
  return 10'000 + 2.5 * cells(few) + joinCost(few, Join::kDense) + joinCost(many, costedJoin(many));
}

double CostModel::joinCost(const Colour& colour, Join join) const {
  const double sliced = placements(colour.sliced);
  const double probing = placements(colour.probing);
  const double pairs = sliced * probing;
  const double tested = pairs / std::sqrt(std::sqrt(std::sqrt(pairs)));  // longer lists cluster better
  const double squared = crowding(colour) * crowding(colour);
  const double listsAndTables = 0.9 * sliced + 0.3 * probing;
  return listsAndTables +
         tested * (join == Join::kDense ? 0.07 / (1 + 0.445 * squared) : 0.27 / (squared * squared));
}

MemoryNeed CostModel::memory(std::span<const std::array<Colour, 2>> largest) const {
  // Bytes for each placement. Building a list takes an unsorted copy that grows by doubling, a sorted one
  // and the clusterer's two; and the dense join copies the probes that it chooses.
  const double slicedBytes = (2 * n_ + 1) / 8.0 + 2;
  constexpr double kProbingBytes = 12;
  constexpr double kScratchBytes = 16 + 8 + 16 + 5;
  constexpr double kStackBytes = 4 * kProbingBytes;  // each depth keeps at most about two thirds
  constexpr double kFixedBytes = 4 << 20;

  double longest = 0;
  double mostCells = 0;
  double mostLists = 0;
  double allLists = 0;
  for (const auto& [few, many] : largest) {
    double lists = 0;
    for (const Colour* colour : {&few, &many}) {
      for (const ListSpec* spec : {&colour->sliced, &colour->probing}) {
        const double whole = mostPlacements(withRoomiestRows(*spec));
        const double size = colour == &few ? whole : std::min(whole, longestList_);
        const double bytes = size * (spec == &colour->sliced ? slicedBytes : kProbingBytes);
        longest = std::max(longest, size);
        lists += bytes;
        allLists += bytes * choose(lineCount(n_, spec->rowParity), std::popcount(spec->rows));
      }
    }
    mostLists = std::max(mostLists, lists);
    mostCells = std::max(mostCells, cells(few));
  }
  const double perSolver = kFixedBytes + mostLists + longest * kScratchBytes +
                           2 * mostCells * sizeof(std::uint32_t) +
                           std::min<double>(longest, Joiner::kSlab) * kStackBytes;
  // A stretch of 64 neighbouring chunks uses an eighth of all lists, and `allLists` is about twice too high.
  constexpr double kAlwaysWorthIt = 256 << 20;
  return {.perSolver = static_cast<std::size_t>(perSolver),
          .worthSharing = static_cast<std::size_t>(
              std::max(std::min(allLists + kFixedBytes, kAlwaysWorthIt), allLists / 8))};
}

ListSpec CostModel::withRoomiestRows(ListSpec spec) const {
  const std::vector<float>& sizes = groupSize_[spec.columnParity];
  for (Lines rows = 0; rows < Lines{1} << lineCount(n_, spec.rowParity); ++rows) {
    if (std::popcount(rows) == std::popcount(spec.rows) && sizes[rows] > sizes[spec.rows]) spec.rows = rows;
  }
  return spec;
}

// The column sets that pass the spread cut have larger groups than the others.
double CostModel::mostPlacements(const ListSpec& spec) const {
  constexpr double kMostSkew = 3;
  const double inGroup = groupSize_[spec.columnParity][spec.rows] * std::min(1.0, kMostSkew * spec.keptShare);
  return (inGroup + kOctetSize) * spec.groups;
}

std::uint32_t CostModel::volumes(const ListSpec& spec) const {
  return static_cast<std::uint32_t>(
      std::min<double>(kMostVolumes, std::ceil(mostPlacements(spec) / longestList_)));
}

double CostModel::placements(const ListSpec& spec) const {
  return groupSize_[spec.columnParity][spec.rows] * spec.keptShare * spec.groups;
}

}  // namespace nqueens::colour
