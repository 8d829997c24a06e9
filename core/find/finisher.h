// Hands a small position to a kernel, whose nodes are a thousand times cheaper than those of the guided
// search. That is finish_kernel.h up to 32 rows, and the fewest method's beyond.
#pragma once

#include <vector>

#include "core/base/buffer.h"
#include "core/board/solutions.h"
#include "core/find/position.h"
#include "core/plan/plan.h"
#include "nqueens/board.h"

namespace nqueens::finding {

class Finisher {
 public:
  struct Result {
    Outcome outcome;
    std::uint64_t nodes;
  };

  explicit Finisher(const Kernels& kernels) : kernels_(kernels) {}

  // The position must not be stuck, and may have at most 64 rows left. If it finds a solution, it places its
  // queens.
  Result finish(Position& position, std::uint64_t mostNodes);

 private:
  Tally runFinishKernel(const Position& position, std::uint64_t mostNodes, Solutions& found);
  Tally runFewestKernel(const Position& position, std::uint64_t mostNodes, Solutions& found);

  template <class Word>
  const Word* tabulate(const Position& position, std::size_t lanes, Buffer<Word>& into);
  [[nodiscard]] Square squareOf(const Spot& spot) const {
    return {places_[spot[kRow]], places_[spot[kColumn]]};
  }

  const Kernels& kernels_;
  std::vector<int> places_;  // each row's and column's place among those that are left
  Buffer<std::byte> scratch_;
  Buffer<std::uint32_t> narrowAttacks_;
  Buffer<std::uint64_t> wideAttacks_;
  std::vector<int> latest_;                  // by diagonal: the last spot on it so far,
  std::vector<std::array<int, 2>> earlier_;  // and by spot: the one before it on each of its diagonals
};

}  // namespace nqueens::finding
