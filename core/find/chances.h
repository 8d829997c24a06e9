// Guesses each spot's chance of a queen, and on the way may prove that a position has no solution.
//
// Each line has a weight, and a spot's chance is the product of its four. The weights are scaled in turn,
// until the chances of each row and column add up to 1, and those of each diagonal add up to 1 less its
// weight. A diagonal's weight is thus its chance to stay empty. That is a mean-field form of belief
// propagation.
//
// Where no such chances exist the weights grow without end, and then give a proof: see isDisproved. Only + -
// * / and square roots are used, which IEEE 754 defines to the last bit, so every machine searches alike.
#pragma once

#include <stop_token>
#include <vector>

#include "core/find/position.h"

namespace nqueens::finding {

class Chances {
 public:
  // Fits the weights to a position that is not stuck, starting from those of the last one. It ends after so
  // many rounds, or once no weight moves by more than the share `tolerance`. False if there is no solution.
  bool fit(const Position& position, int mostRounds, double tolerance, const std::stop_token& stop);

  // The chances of the position's spots, in their order.
  [[nodiscard]] const std::vector<double>& ofSpots() const { return chances_; }

  [[nodiscard]] const std::vector<double>& weights() const { return weights_; }
  void startFrom(const std::vector<double>& weights) { weights_ = weights; }

 private:
  double scale(const Position& position, int kind, bool overshoot);

  std::vector<double> weights_;
  std::vector<double> chances_;
  std::vector<double> sums_;
  std::vector<double> factors_;
};

// Whether these weights prove that a position has no solution. Any weights are safe: poor ones prove nothing.
bool isDisproved(const Position& position, const std::vector<double>& weights);

}  // namespace nqueens::finding
