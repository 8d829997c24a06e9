// All solutions of one small size, to be ticked off. It takes a little over 4 bytes for each.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/board/solutions.h"

namespace nqueens {

class Checklist {
 public:
  static constexpr int kMaxSize = 16;

  // The room for the keys is reserved, as growing would hold them twice. Memory that is not touched costs
  // nothing.
  explicit Checklist(int n) : n_(n) { keys_.reserve(std::size_t{1} << std::max(0, 2 * n - 8)); }

  [[nodiscard]] int boardSize() const { return n_; }
  [[nodiscard]] std::size_t size() const { return keys_.size(); }

  // Solutions must be added in lexicographic order, and before the first tick.
  void add(Solution solution);

  // Returns false if the solution was ticked before. It must have been added.
  bool tick(Solution solution);

  // The first ones without a tick, up to so many.
  [[nodiscard]] Solutions missing(std::size_t most) const;

 private:
  // A solution's place among all orders of its columns, below 16! < 2^45.
  [[nodiscard]] std::uint64_t placeOf(Solution solution) const;

  int n_;
  std::vector<std::uint32_t> keys_;    // the places' low halves
  std::vector<std::uint32_t> starts_;  // where each high half's places begin in `keys_`
  std::vector<bool> isTicked_;
};

}  // namespace nqueens
