// Finds one solution: by the formula, or by running the rounds of a Hunt on all threads.

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/find/check.h"
#include "core/find/formula.h"
#include "core/find/hunt.h"
#include "parallel/schedule/pipeline.h"
#include "parallel/schedule/resources.h"
#include "parallel/system/clock.h"
#include "parallel/system/ticker.h"

namespace nqueens {
namespace {

using finding::Answer;
using finding::Hunt;

class Hunter {
 public:
  Hunter(const Rest& rest, std::optional<std::uint64_t> seed, const Options& options,
         const Resources& resources)
      : hunt_(rest, seed, *resources.kernels),
        options_(options),
        resources_(resources),
        tools_(resources.threads) {}

  Answer run(const std::stop_token& stop) {
    while (answer_.outcome == Outcome::kGaveUp) {
      throwIfStopped(stop);
      std::vector<Hunt::Task> round = hunt_.nextRound(stop);
      if (round.empty()) return {Outcome::kNone};
      runRound(round, stop);
    }
    return std::move(answer_);
  }

 private:
  void runRound(std::vector<Hunt::Task>& round, const std::stop_token& stop) {
    const std::size_t fitting = resources_.memory / 2 / hunt_.bytesOfATask();
    const auto threads = static_cast<int>(std::min({round.size(), tools_.size(), fitting}));
    if (threads <= 1 && !resources_.pin) {
      for (Hunt::Task& task : round) {
        hunt_.run(task, tools_[0], stop);
        if (!takeBack(task)) return;
      }
      return;
    }
    auto next = round.begin();
    runPipeline(
        {.threads = std::max(threads, 1), .pin = resources_.pin, .items = round.size(), .inOrder = true},
        stop, [&] { return next != round.end() ? std::optional(&*next++) : std::nullopt; },
        [&](Hunt::Task* task, const std::stop_token& ended) { hunt_.run(*task, tools_[arenaSlot()], ended); },
        [&](Hunt::Task* task) { return takeBack(*task); });
  }

  // Whether to go on.
  bool takeBack(Hunt::Task& task) {
    constexpr double kSecondsBetweenReports = 0.1;
    answer_ = std::move(task.answer);
    if (answer_.outcome != Outcome::kGaveUp) return false;
    hunt_.takeBack(task);
    if (const double seconds = wallSeconds() - start_; options_.onProgress && seconds >= nextReport_) {
      nextReport_ = seconds + kSecondsBetweenReports;
      options_.onProgress({std::min(hunt_.progress(), 1.0), seconds});
    }
    return true;
  }

  Hunt hunt_;
  const Options& options_;
  const Resources& resources_;
  std::vector<Hunt::Tools> tools_;  // by slot
  const double start_ = wallSeconds();
  double nextReport_ = 0;
  Answer answer_;
};

void requireRoom(const Board& board, const Resources& resources) {
  constexpr double kBytesOfARow = 14;
  if (board.size > Board::kMaxSize) {
    throw InvalidInput("a random solution's size can be at most " + std::to_string(Board::kMaxSize) +
                       "; leave the seed out");
  }
  const auto budget = static_cast<double>(resources.memory);
  if (kBytesOfARow * board.size <= budget) return;
  throw InvalidInput("n = " + std::to_string(board.size) + " needs " +
                     formatBytes(kBytesOfARow * board.size) + ", but the memory budget is " +
                     formatBytes(budget));
}

Found search(const Board& board, const FindOptions& wanted, const Options& options,
             const Resources& resources, const std::stop_token& stop) {
  if (findConflict(board)) return {Outcome::kNone};
  const Rest rest(board, stop);
  Answer answer = Hunter(rest, wanted.seed, options, resources).run(stop);
  if (answer.outcome != Outcome::kFound) return {answer.outcome};

  // A free row's place on the board is never before its place in the rest, so the columns move in place.
  std::vector<int>& columns = answer.columns;
  columns.resize(board.size);
  for (std::size_t i = rest.rows().size(); i-- > 0;) columns[rest.rows()[i]] = columns[i];
  for (const Square queen : board.queens) columns[queen.row] = queen.column;
  Found found{Outcome::kFound, Columns(std::move(columns))};
  if (!finding::solves(found.columns, board, options.stop))
    throw std::logic_error("the search gave a board that is no solution; please report this");
  return found;
}

}  // namespace

Found find(const Board& board, const FindOptions& wanted, const Options& options) {
  constexpr double kLongestTimeout = 1e9;
  requireValid(board);
  if (wanted.timeout && (std::isnan(*wanted.timeout) || *wanted.timeout < 0))
    throw InvalidInput("the timeout must be 0 seconds or more");
  const Resources resources = resourcesFor(options);
  throwIfStopped(options.stop);
  if (const auto formula = finding::byFormula(board.size);
      formula && !wanted.seed && finding::solves(*formula, board, options.stop)) {
    return {Outcome::kFound, *formula};
  }
  requireRoom(board, resources);

  std::stop_source ending;
  const std::stop_callback forward(options.stop, [&] { ending.request_stop(); });
  std::optional<Ticker> timer;
  if (wanted.timeout && *wanted.timeout < kLongestTimeout)
    timer.emplace(*wanted.timeout + 0.001, [&] { ending.request_stop(); });
  try {
    return search(board, wanted, options, resources, ending.get_token());
  } catch (const Stopped&) {
    if (options.stop.stop_requested() || !ending.stop_requested()) throw;
    return {Outcome::kGaveUp};
  }
}

}  // namespace nqueens
