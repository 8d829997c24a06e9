#include "parallel/run/list.h"

#include <algorithm>
#include <cmath>

#include <oneapi/tbb/enumerable_thread_specific.h>

#include "core/backtrack/split/prefixes.h"
#include "core/backtrack/split/split.h"
#include "core/base/text.h"
#include "core/board/board.h"
#include "core/board/symmetry.h"
#include "core/find/hopeless.h"
#include "parallel/schedule/pipeline.h"

namespace nqueens {
namespace {

// The pipeline bounds the number of pages, and a page's capacity bounds its bytes.
constexpr std::size_t kPagesPerThread = 4;
constexpr std::size_t kBytesInFlight = 48 << 20;

// Smaller pages leave SIMD lanes idle, and larger ones delay the first board.
constexpr std::size_t kLeastCapacity = 256;
constexpr std::size_t kMostCapacity = 1 << 15;

// Subproblems are cut to a rough count of this share of a page, so that few overflow.
constexpr double kExpectedFill = 0.125;

class Lister {
 public:
  Lister(const Listing& listing, const Resources& resources, const std::stop_token& stop)
      : listing_(listing),
        puzzle_(listing.puzzle),
        symmetries_(listing.unique ? puzzle_.symmetries() : 1),
        kernels_(*resources.kernels),
        stop_(stop),
        shape_{resources.threads, resources.pin, kPagesPerThread * resources.threads},
        capacity_(
            std::clamp(kBytesInFlight / shape_.items / (2 * puzzle_.problem().size() + listing.textBytes + 1),
                       kLeastCapacity, kMostCapacity)),
        tools_([this] {
          return SearchTools{kernels_, puzzle_.attacks()};
        }) {}

  void run() {
    Problem problem = puzzle_.problem();
    const int n = problem.size();
    // A solution whose first queen is in the right half comes after its mirror image.
    for (int column = (n + 1) / 2; symmetries_[kMirror] && column < n; ++column) problem.block({0, column});
    if (isHopeless(problem, finding::kNodesForABoard)) return;
    if (!listAsOnePage()) listByPrefixes(problem);
  }

 private:
  struct Item {
    Problem problem;
    std::optional<Page> page = {};  // It stays empty if the solutions overflow it.
  };

  [[nodiscard]] Solutions emptyPage() const { return {puzzle_.problem().size(), capacity_}; }

  // A turn leaves only a half or a quarter of the queens to be chosen, which the rough count does not know.
  [[nodiscard]] double target() const {
    return std::pow(kExpectedFill * static_cast<double>(capacity_), periodOf(puzzle_.turn()));
  }

  // An empty board has no tight spot, and its prefixes are not worth the time.
  [[nodiscard]] bool isHopeless(const Problem& problem, std::uint64_t nodes) const {
    return !puzzle_.hasEmptyBoard() && finding::isHopeless(puzzle_, problem, nodes, kernels_, stop_);
  }

  [[nodiscard]] Prefixes prefixesOf(const Problem& problem) const {
    return {puzzle_, problem, target(),
            [this](const Problem& prefix) { return isHopeless(prefix, finding::kNodesForAPrefix); }};
  }

  [[nodiscard]] Page finish(Solutions solutions) const {
    if (listing_.unique)
      solutions.keepIf([&](Solution solution) { return isFirstOfClass(solution, symmetries_); });
    solutions.sort();
    std::string text = listing_.render ? listing_.render(solutions) : "";
    return {std::move(solutions), std::move(text)};
  }

  // A board with few solutions can still be a long search, and filling its top rows first can make it far
  // longer. So try the method's own split, and sort at the end. False if the solutions overflow a page.
  bool listAsOnePage() {
    if (puzzle_.isEmptyBoard() || roughCount(puzzle_.problem()) > static_cast<double>(capacity_))
      return false;
    const Split split = listing_.method->split(puzzle_, Purpose::kList);
    Solutions all = emptyPage();
    std::size_t next = 0;
    try {
      runPipeline(
          shape_, stop_,
          [&] { return next < split.size() ? std::optional(Item{split[next++].problem}) : std::nullopt; },
          [&](Item& item, const std::stop_token& ended) {
            item.page = {emptyPage()};
            listing_.method->search(item.problem, tools_.local(), &item.page->solutions, ended);
          },
          [&](const Item& item) {
            for (std::size_t i = 0; i < item.page->solutions.size(); ++i) {
              all.add(item.page->solutions[i].data());
            }
            return true;
          });
    } catch (const Solutions::Full&) {
      return false;
    }
    listing_.consume(finish(std::move(all)));
    return true;
  }

  void listByPrefixes(const Problem& problem) {
    Prefixes prefixes = prefixesOf(problem);
    PipelineShape shape = shape_;
    shape.inOrder = true;
    runPipeline(
        shape, stop_,
        [&] {
          const std::optional<Problem> next = prefixes.next();
          return next ? std::optional(Item{*next}) : std::nullopt;
        },
        [&](Item& item, const std::stop_token& ended) { solve(item, ended); },
        [&](const Item& item) { return deliver(item); });
  }

  void solve(Item& item, const std::stop_token& stop) const {
    Solutions found = emptyPage();
    try {
      listing_.method->search(item.problem, tools_.local(), &found, stop);
    } catch (const Solutions::Full&) {
      return;
    }
    item.page = finish(std::move(found));
  }

  // A subproblem that overflowed is cut finer when its turn comes. That is serial, and rare.
  [[nodiscard]] bool deliver(const Item& item) const {
    if (item.page) return item.page->solutions.size() == 0 || listing_.consume(*item.page);
    Prefixes prefixes = prefixesOf(item.problem);
    while (const std::optional<Problem> next = prefixes.next()) {
      Item part{*next};
      solve(part, stop_);
      if (!deliver(part)) return false;
    }
    return true;
  }

  const Listing& listing_;
  const Puzzle& puzzle_;
  const Symmetries symmetries_;  // These make a class.
  const Kernels& kernels_;
  const std::stop_token& stop_;
  PipelineShape shape_;
  std::size_t capacity_;
  mutable tbb::enumerable_thread_specific<SearchTools> tools_;
};

void visit(const Puzzle& puzzle, bool unique, const Visitor& visitor, const Options& options) {
  const auto consume = [&](const Page& page) {
    for (std::size_t i = 0; i < page.solutions.size(); ++i) {
      throwIfStopped(options.stop);
      if (!visitor(page.solutions[i])) return false;
    }
    return true;
  };
  const Method& method = chooseMethod(options.method, puzzle, Purpose::kList);
  listInOrder({.puzzle = puzzle, .method = &method, .unique = unique, .consume = consume},
              resourcesFor(options), options.stop);
}

}  // namespace

void listInOrder(const Listing& listing, const Resources& resources, const std::stop_token& stop) {
  Lister(listing, resources, stop).run();
}

void forEachSolution(const Problem& problem, const Visitor& visitor, const Options& options) {
  visit(problem, false, visitor, options);
}

void forEachUniqueSolution(int n, const Visitor& visitor, const Options& options) {
  visit(Problem(n), true, visitor, options);
}

void forEachBoardSolution(const Board& board, Which which, const BoardVisitor& visitor,
                          const Options& options) {
  forEachSymmetricSolution(board, Turn::kNone, which, visitor, options);
}

void forEachSymmetricSolution(const Board& board, Turn turn, Which which, const BoardVisitor& visitor,
                              const Options& options) {
  const Puzzle puzzle(board, turn);
  std::vector<int> columns = placedColumns(withTurnedQueens(board, turn).queens, board.size);
  const auto onBoard = [&](Solution solution) {
    puzzle.putOnBoard(solution, columns);
    return visitor(columns);
  };
  visit(puzzle, which == Which::kUnique, onBoard, options);
}

std::vector<std::vector<std::string>> solveNQueens(int n, const Options& options) {
  using Rows = std::vector<std::string>;
  const Problem problem(n);
  chooseMethod(options.method, problem, Purpose::kList);  // Its refusals come before that of memory.
  // A string keeps a short row inside itself, and a longer one in an allocation with a header.
  const std::size_t rowBytes = sizeof(std::string) + (n > 15 ? n + 32 : 0);
  const auto boardBytes = static_cast<double>(sizeof(Rows) + 16 + n * rowBytes);
  const auto budget = static_cast<double>(resourcesFor(options).memory);

  // Counting is quick up to here, and from here on the rough count is good enough to refuse by.
  constexpr int kLargestCounted = 18;
  double boards = roughCount(problem);
  if (n <= kLargestCounted) {
    boards = static_cast<double>(count(problem, {.threads = options.threads, .stop = options.stop}).count);
  }
  if (boards * boardBytes > budget) {
    throw InvalidInput("the boards of n = " + std::to_string(n) + " need about " +
                       formatBytes(boards * boardBytes) + ", but the memory budget is " +
                       formatBytes(budget) +
                       "; take them one at a time, from forEachSolution or Python's solutions");
  }

  std::vector<Rows> all;
  all.reserve(static_cast<std::size_t>(boards));
  const auto keep = [&](Solution columns) {
    Rows& rows = all.emplace_back(n, std::string(n, '.'));
    for (int row = 0; row < n; ++row) rows[row][columns[row]] = 'Q';
    return true;
  };
  forEachSolution(problem, keep, options);
  return all;
}

}  // namespace nqueens
