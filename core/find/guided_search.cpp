#include "core/find/guided_search.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/base/random.h"
#include "core/base/stop.h"

namespace nqueens::finding {
namespace {

// Work is counted in what would be nanoseconds on one machine, since a clock would differ between runs.
constexpr double kStretchWork = 3e6;
constexpr double kWorkOfASpot = 40;
constexpr double kWorkOfANode = 15;

// A stretch ends before a branch with less than this share of the promise of its first ones.
constexpr double kLeastPromise = 0.7;

// Rough chances guide as well as exact ones. A path's first position is far from the root's, and needs more.
constexpr int kFirstRounds = 10;
constexpr int kRounds = 4;
constexpr double kTolerance = 0.1;

// The Finisher should get positions of about this many nodes. Larger ones lack guidance, and for smaller ones
// it costs more than it saves.
constexpr double kFinishNodes = 6000;

}  // namespace

void GuidedSearch::run(Stretch& stretch, const std::stop_token& stop) {
  std::vector<Branch>& branches = stretch.branches;
  const double leastPromise = kLeastPromise * branches.front().promise;
  for (work_ = 0; !branches.empty() && !stretch.solution && work_ < kStretchWork;) {
    throwIfStopped(stop);
    if (!stretch.isDepthFirst) {
      std::iter_swap(std::max_element(branches.begin(), branches.end()), branches.end() - 1);
      if (branches.back().promise < leastPromise) break;
    }
    Branch branch = std::move(branches.back());
    branches.pop_back();
    follow(std::move(branch), stretch, stop);
  }
}

void GuidedSearch::follow(Branch branch, Stretch& stretch, const std::stop_token& stop) {
  std::vector<Spot> queens;
  for (const Step* step = branch.path.get(); step != nullptr; step = step->before.get())
    queens.push_back(step->queen);
  position_ = root_.position;
  position_.place(queens);
  chances_.startFrom(root_.weights);
  work_ += static_cast<double>(root_.position.spots().size()) * kWorkOfASpot / 8;

  const auto after = [&](const Spot& queen) {
    return std::make_shared<const Step>(Step{queen, branch.path});
  };
  const auto place = [&](const Spot& queen) {
    branch.path = after(queen);
    position_.place({&queen, 1});
  };
  for (int rounds = kFirstRounds; !position_.isStuck();) {
    if (const std::optional<Spot> queen = position_.forcedQueen()) {
      place(*queen);
      continue;
    }
    const Outcome outcome = settle(stretch);
    if (outcome == Outcome::kFound) return void(stretch.solution = position_.queens());
    if (outcome == Outcome::kNone ||
        !chances_.fit(position_, std::exchange(rounds, kRounds), kTolerance, stop))
      break;

    const std::vector<Choice> all = choices();
    branch.share /= static_cast<double>(all.size());
    for (std::size_t i = all.size() - 1; i > 0; --i) {
      stretch.branches.push_back(
          {after(all[i].spot), branch.promise * (all[i].chance / all[0].chance), branch.share});
    }
    place(all[0].spot);
    // On a large board a path alone is too long for a stretch.
    work_ += static_cast<double>(position_.spots().size()) * kWorkOfASpot;
    if (work_ > 4 * kStretchWork) return stretch.branches.push_back(branch);
  }
  stretch.closedShare += branch.share;
}

// How many spots make kFinishNodes differs tenfold between boards, so each result corrects the limit.
Outcome GuidedSearch::settle(Stretch& stretch) {
  const auto spots = static_cast<double>(position_.spots().size());
  if (position_.rowsLeft() > Problem::kMaxSize || spots > stretch.smallPosition) return Outcome::kGaveUp;
  const auto [outcome, nodes] = finisher_.finish(position_, static_cast<std::uint64_t>(30 * kFinishNodes));
  work_ += kWorkOfANode * static_cast<double>(nodes) + kWorkOfASpot * spots;
  const double excess = std::min(static_cast<double>(nodes) / kFinishNodes - 1, 5.0);
  stretch.smallPosition = std::min(stretch.smallPosition * (1 - 0.03 * excess), 1024.0);
  return outcome;
}

// The spots of the row or column that is least in doubt, the likeliest first. A proof wants a narrow line,
// and a solution one whose chance is all on few spots. So the doubt is the width, times the number of equally
// likely spots that would have the same sum of squared chances.
std::vector<GuidedSearch::Choice> GuidedSearch::choices() const {
  const std::vector<Spot>& spots = position_.spots();
  const std::vector<double>& chances = chances_.ofSpots();
  std::vector<double> sums(position_.first(kRising));
  std::vector<double> squares(sums.size());
  for (std::size_t i = 0; i < spots.size(); ++i) {
    for (const int kind : {kRow, kColumn}) {
      const double chance = std::clamp(chances[i], 1e-9, 1e9);
      sums[spots[i][kind]] += chance;
      squares[spots[i][kind]] += chance * chance;
    }
  }
  std::uint32_t best = 0;
  double leastDoubt = std::numeric_limits<double>::infinity();
  for (std::uint32_t line = 0; line < sums.size(); ++line) {
    if (position_.width(line) == 0) continue;
    const double doubt = position_.width(line) * sums[line] * sums[line] / squares[line];
    if (doubt < leastDoubt) best = line, leastDoubt = doubt;
  }

  std::vector<Choice> all;
  for (std::size_t i = 0; i < spots.size(); ++i) {
    if (spots[i][kRow] != best && spots[i][kColumn] != best) continue;
    const double noise =
        root_.seed
            ? 1 + Random(*root_.seed, std::uint64_t{spots[i][kRow]} << 32 | spots[i][kColumn]).below(1024) /
                      2048.0
            : 1;
    all.push_back({chances[i] * noise, spots[i]});
  }
  std::ranges::stable_sort(all, std::greater(), &Choice::chance);
  return all;
}

}  // namespace nqueens::finding
