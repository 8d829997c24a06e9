#include "core/find/chances.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "core/base/stop.h"

namespace nqueens::finding {
namespace {

// The product of four weights within this factor of 1 is an ordinary double.
constexpr double kWidestWeight = 1e60;

// An attempt at a proof costs about as much as a round.
constexpr int kRoundsBetweenProofs = 4;

// About 65,536 times the binary logarithm: the exponent, and a parabola for the rest.
std::int64_t logarithm(double number) {
  const auto bits = std::bit_cast<std::int64_t>(number);
  const std::int64_t fraction = bits >> 36 & 65535;
  return ((bits >> 52) - 1023) * 65536 + fraction + (fraction * (65536 - fraction) >> 16) * 355 / 1024;
}

}  // namespace

bool Chances::fit(const Position& position, int mostRounds, double tolerance, const std::stop_token& stop) {
  const std::vector<Spot>& spots = position.spots();
  weights_.resize(position.first(kKinds), 1);
  factors_.resize(weights_.size());
  sums_.assign(weights_.size(), 0);
  chances_.resize(spots.size());
  for (std::size_t i = 0; i < spots.size(); ++i) {
    const auto [row, column, rising, falling] = spots[i];
    chances_[i] = weights_[row] * weights_[column] * weights_[rising] * weights_[falling];
    sums_[row] += chances_[i];
  }
  for (int round = 1;; ++round) {
    throwIfStopped(stop);
    double moved = 0;
    for (int kind = 0; kind < kKinds; ++kind) moved = std::max(moved, scale(position, kind, round > 1));
    const bool isLast = round >= mostRounds || moved < tolerance;
    if ((isLast || round % kRoundsBetweenProofs == 0) && isDisproved(position, weights_)) return false;
    if (isLast) return true;
  }
}

// Scales one kind's weights by their sums, and adds up those of the next kind. Returns the largest move.
// Going half as far again as each step asks for about halves the number of rounds.
double Chances::scale(const Position& position, int kind, bool overshoot) {
  const bool isDiagonal = kind >= kRising;
  double moved = 0;
  for (std::uint32_t line = position.first(kind); line < position.first(kind + 1); ++line) {
    if (position.width(line) == 0) continue;
    double factor = 1 / (sums_[line] + (isDiagonal ? weights_[line] : 0));
    moved = std::max(moved, std::abs(factor - 1));
    if (overshoot) factor *= std::sqrt(std::clamp(factor, 0.5, 2.0));
    const double weight =
        std::clamp(weights_[line] * factor, 1 / kWidestWeight, isDiagonal ? 1 : kWidestWeight);
    factors_[line] = weight / weights_[line];
    weights_[line] = weight;
    sums_[line] = 0;
  }
  const std::vector<Spot>& spots = position.spots();
  const int next = (kind + 1) % kKinds;
  for (std::size_t i = 0; i < spots.size(); ++i)
    sums_[spots[i][next]] += chances_[i] *= factors_[spots[i][kind]];
  return moved;
}

// Give each column any price, and each diagonal one of at least 0. Let a queen pay for its column and its two
// diagonals. A solution has each column once and each diagonal at most once, so it pays at most the sum of
// all prices. It has each row once, so it pays at least the sum of each row's cheapest spot. If that is more,
// there is no solution. The prices are whole numbers, so rounding has no part in the proof.
//
// With the weights' negative logarithms as prices this is the dual of the linear relaxation. So it covers
// every argument that only counts: too few columns for some rows, too few diagonals of a colour, or diagonals
// that lie too far out (colour/terms/spread.h).
bool isDisproved(const Position& position, const std::vector<double>& weights) {
  std::vector<std::int64_t> prices(weights.size(), std::numeric_limits<std::int64_t>::max());
  std::int64_t spare = 0;
  for (std::uint32_t line = position.first(kColumn); line < prices.size(); ++line) {
    if (position.width(line) == 0) continue;
    prices[line] = -logarithm(weights[line]);
    if (line >= position.first(kRising)) prices[line] = std::max<std::int64_t>(prices[line], 0);
    spare += prices[line];
  }
  for (const auto [row, column, rising, falling] : position.spots()) {
    prices[row] = std::min(prices[row], prices[column] + prices[rising] + prices[falling]);
  }
  for (std::uint32_t row = 0; row < position.first(kColumn); ++row)
    spare -= position.width(row) > 0 ? prices[row] : 0;
  return spare < 0;
}

}  // namespace nqueens::finding
