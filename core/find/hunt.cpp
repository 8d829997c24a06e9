#include "core/find/hunt.h"

#include <algorithm>

#include "core/find/hopeless.h"

namespace nqueens::finding {
namespace {

// The guided search looks at every spot for each queen. Beyond these that would take minutes for one path.
constexpr std::size_t kMostGuidedRows = 2048;
constexpr std::size_t kMostSpots = 1 << 20;

// A round is a share of all work so far, since its tasks cannot learn from each other. The largest keeps a
// few hundred cores busy.
constexpr std::size_t kTasksBeforeEach = 8;
constexpr std::size_t kLargestRound = 2048;
constexpr std::size_t kMostBranchesInATask = 16;

}  // namespace

std::vector<Hunt::Task> Hunt::nextRound(const std::stop_token& stop) {
  if (tasks_ == 1) plantRoot(stop);
  if (isComplete_ && byPromise_.empty() && overflow_.empty()) return {};

  // Local search comes first. Up to 64 rows, what it cannot do at once the guided search does better.
  const std::size_t size = std::clamp<std::size_t>(tasks_ / kTasksBeforeEach, 1, kLargestRound);
  std::vector<Task> round;
  if (!isComplete_ || rest_.rows().size() > Problem::kMaxSize) {
    while (round.size() < (isComplete_ ? size / 4 + 1 : size)) round.push_back({attempts_++});
  }
  const bool isDepthFirst = !overflow_.empty();
  const std::size_t branches = std::clamp<std::size_t>(
      (isDepthFirst ? overflow_.size() : byPromise_.size()) / (4 * size), 1, kMostBranchesInATask);
  for (std::size_t i = 0; i < size && !(isDepthFirst ? overflow_.empty() : byPromise_.empty()); ++i) {
    round.push_back({.stretch = nextStretch(branches)});
  }
  tasks_ += round.size();
  return round;
}

void Hunt::plantRoot(const std::stop_token& stop) {
  const std::vector<int>& rows = rest_.rows();
  const std::vector<int>& columns = rest_.columns();
  if (rows.size() > kMostGuidedRows) return;
  const auto isOpen = [&](Square square) { return rest_.isOpen({rows[square.row], columns[square.column]}); };
  std::optional<Position> position = Position::of(rows, columns, isOpen, kMostSpots);
  if (!position) return;
  isComplete_ = true;
  Chances chances;
  if (position->isStuck() || !fitClosely(chances, *position, stop)) return;
  root_ = {std::move(*position), chances.weights(), seed_};
  byPromise_.emplace(1, Branch{});
}

Stretch Hunt::nextStretch(std::size_t size) {
  Stretch stretch{.branches = {}, .isDepthFirst = !overflow_.empty(), .smallPosition = smallPosition_};
  for (; stretch.branches.size() < size && !overflow_.empty(); overflow_.pop_back())
    stretch.branches.push_back(overflow_.back());
  while (stretch.branches.size() < size && !stretch.isDepthFirst && !byPromise_.empty()) {
    stretch.branches.push_back(byPromise_.extract(byPromise_.begin()).mapped());
  }
  std::ranges::reverse(stretch.branches);
  return stretch;
}

void Hunt::run(Task& task, Tools& tools, const std::stop_token& stop) const {
  const std::size_t rows = rest_.rows().size();
  if (!task.stretch) {
    // Every other attempt is short, every fourth twice as long, and so on, as the best length is not known.
    const std::uint64_t usual = rows <= Problem::kMaxSize ? 200 * rows : 20 * rows + 1'000'000;
    task.answer = searchLocally(rest_, Random(seed_.value_or(0), task.attempt),
                                usual * lowestBit(task.attempt + 1), stop);
    return;
  }
  if (!tools) tools.emplace(root_.value(), kernels_);
  tools->run(*task.stretch, stop);
  if (!task.stretch->solution) return;
  task.answer = {Outcome::kFound, std::vector<int>(rows)};
  for (const Spot& queen : *task.stretch->solution) {
    const auto [row, column] = root_.value().position.squareOf(queen);
    task.answer.columns[row] = rest_.columns()[column];
  }
}

void Hunt::takeBack(Task& task) {
  if (!task.stretch) return;
  closedShare_ += task.stretch->closedShare;
  smallPosition_ += (task.stretch->smallPosition - smallPosition_) / 2;
  for (Branch& branch : task.stretch->branches) {
    if (task.stretch->isDepthFirst || byPromise_.size() >= mostBranches_) {
      overflow_.push_back(std::move(branch));
    } else {
      byPromise_.emplace(branch.promise, std::move(branch));
    }
  }
}

std::size_t Hunt::bytesOfATask() const {
  constexpr std::size_t kFinisherBytes = 1 << 20;
  return kFinisherBytes + 5 * static_cast<std::size_t>(rest_.boardSize()) +
         (root_ ? 100 * root_->position.spots().size() : 0);
}

}  // namespace nqueens::finding
