#include "parallel/schedule/open_chunk.h"

#include <algorithm>
#include <stdexcept>

namespace nqueens {
namespace {

double costOf(std::span<const Piece> pieces) {
  double cost = 0;
  for (const Piece& piece : pieces) cost += piece.cost;
  return cost;
}

}  // namespace

OpenChunk::OpenChunk(const Plan& plan, const Assignment& assignment)
    : pieces_(plan.pieces(assignment.chunk)),
      cost_(costOf(pieces_)),
      solvedEarlier_(pieces_.size()),
      result_{assignment.chunk, assignment.tally} {
  const Portion& portion = assignment.solved;
  if (!portion.ranges.empty() && portion.of != pieces_.size()) {
    throw std::runtime_error("the saved portion of chunk " + std::to_string(id()) + " is one of " +
                             std::to_string(portion.of) + " pieces, but the plan has " +
                             std::to_string(pieces_.size()) + "; delete its lines from the journal");
  }
  for (const auto& [first, last] : portion.ranges) {
    std::fill_n(solvedEarlier_.begin() + first, last - first + 1, true);
  }
  solved_ = solvedEarlier_;
  unsolved_ = pieces_.size() - portion.size();
  skipSolved();
}

double OpenChunk::fractionOf(std::span<const Piece> pieces) const { return costOf(pieces) / cost_; }

std::span<const Piece> OpenChunk::take(double enough) {
  const std::size_t first = next_;
  for (double cost = 0; !isTaken() && !solvedEarlier_[next_] && cost <= enough;)
    cost += pieces_[next_++].cost;
  const auto taken = std::span(pieces_).subspan(first, next_ - first);
  skipSolved();
  return taken;
}

void OpenChunk::skipSolved() {
  while (!isTaken() && solvedEarlier_[next_]) ++next_;
}

void OpenChunk::add(std::span<const Piece> pieces, const Tally& tally, double cpuSeconds) {
  std::fill_n(solved_.begin() + (pieces.data() - pieces_.data()), pieces.size(), true);
  unsolved_ -= pieces.size();
  result_.tally += tally;
  result_.cpuSeconds += cpuSeconds;
}

ChunkResult OpenChunk::result() const {
  ChunkResult result = result_;
  if (isWhole()) return result;
  Portion portion{.of = static_cast<std::uint32_t>(pieces_.size())};
  for (std::uint32_t place = 0; place < portion.of; ++place) {
    if (!solved_[place]) continue;
    if (place == 0 || !solved_[place - 1]) portion.ranges.push_back({place, place});
    portion.ranges.back()[1] = place;
    portion.fraction += pieces_[place].cost / cost_;
  }
  result.portion = std::move(portion);
  return result;
}

}  // namespace nqueens
