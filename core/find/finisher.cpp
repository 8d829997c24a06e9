#include "core/find/finisher.h"

#include <algorithm>
#include <utility>

#include "core/backtrack/fewest.h"
#include "core/find/finish_kernel.h"

namespace nqueens::finding {

Finisher::Result Finisher::finish(Position& position, std::uint64_t mostNodes) {
  places_.resize(position.first(kRising));
  for (const int kind : {kRow, kColumn}) {
    int place = 0;
    for (std::uint32_t line = position.first(kind); line < position.first(kind + 1); ++line) {
      if (position.width(line) > 0) places_[line] = place++;
    }
  }
  const auto rows = static_cast<int>(position.rowsLeft());
  Solutions found(rows, 1);
  const auto nodes =
      static_cast<std::uint64_t>((rows <= FinishJob::kMostRows ? runFinishKernel(position, mostNodes, found)
                                                               : runFewestKernel(position, mostNodes, found))
                                     .nodes);
  if (found.size() == 0) return {nodes < mostNodes ? Outcome::kNone : Outcome::kGaveUp, nodes};

  std::vector<Spot> queens = position.spots();
  std::erase_if(queens,
                [&](const Spot& spot) { return found[0][squareOf(spot).row] != squareOf(spot).column; });
  position.place(queens);
  return {Outcome::kFound, nodes};
}

Tally Finisher::runFinishKernel(const Position& position, std::uint64_t mostNodes, Solutions& found) {
  const std::size_t rows = position.rowsLeft();
  const std::size_t lanes = roundUp(2 * rows, FinishJob::kLaneMultiple);
  std::uint32_t lines[2 * FinishJob::kMostRows] = {};
  for (const Spot& spot : position.spots()) {
    const auto [row, column] = squareOf(spot);
    lines[row] |= 1U << column;
    lines[rows + column] |= 1U << row;
  }
  FinishJob job{static_cast<int>(rows),
                static_cast<int>(lanes),
                lines,
                tabulate(position, lanes, narrowAttacks_),
                mostNodes,
                scratch_.reserve(FinishJob::kScratchBytes)};
  kernels_.finish(job);
  if (job.isFound) found.add(job.columns);
  return {.nodes = job.nodes};
}

Tally Finisher::runFewestKernel(const Position& position, std::uint64_t mostNodes, Solutions& found) {
  const std::stop_token never;
  FewestJob job{.n = static_cast<int>(position.rowsLeft()),
                .found = &found,
                .stop = &never,
                .attacks = tabulate(position, position.rowsLeft(), wideAttacks_),
                .mostNodes = mostNodes,
                .endsAtFirst = true};
  for (const Spot& spot : position.spots()) job.open[squareOf(spot).row] |= bit(squareOf(spot).column);
  return kernels_.fewest(job);
}

// For each open square, a word for each row with the squares that a queen there attacks. Where there are more
// lanes, the same for each column follows.
template <class Word>
const Word* Finisher::tabulate(const Position& position, std::size_t lanes, Buffer<Word>& into) {
  const std::vector<Spot>& spots = position.spots();
  const std::size_t rows = position.rowsLeft();
  Word* const table = into.reserve(rows * rows * lanes);
  const auto attacksOf = [&](Square queen) { return table + (queen.row * rows + queen.column) * lanes; };
  const auto attack = [&](Square queen, Square square) {
    attacksOf(queen)[square.row] |= Word{1} << square.column;
    if (lanes > rows) attacksOf(queen)[rows + square.column] |= Word{1} << square.row;
  };
  latest_.assign(position.first(kKinds), -1);
  earlier_.resize(spots.size());
  for (int i = 0; i < std::ssize(spots); ++i) {
    const Square square = squareOf(spots[i]);
    std::fill_n(attacksOf(square), rows, Word{1} << square.column);
    std::fill_n(attacksOf(square) + rows, lanes - rows, Word{1} << square.row);
    for (const int direction : {0, 1}) {
      earlier_[i][direction] = std::exchange(latest_[spots[i][kRising + direction]], i);
      for (int k = earlier_[i][direction]; k >= 0; k = earlier_[k][direction]) {
        attack(square, squareOf(spots[k]));
        attack(squareOf(spots[k]), square);
      }
    }
  }
  return table;
}

}  // namespace nqueens::finding
