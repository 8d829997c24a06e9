// nqueens list: writes the window of solutions that --skip and --limit select.

#include "parallel/run/list.h"

#include <algorithm>
#include <atomic>
#include <limits>

#include <fmt/format.h>
#include <unistd.h>

#include "core/formats/write/svg.h"
#include "core/formats/write/writer.h"
#include "parallel/cli/commands/commands.h"
#include "parallel/cli/console/console.h"
#include "parallel/cli/console/display.h"
#include "parallel/system/clock.h"

namespace nqueens::cli {
namespace {

constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();

// A listing that has found nothing after so many seconds gets advice.
constexpr double kPatience = 4;

class ListCommand {
 public:
  explicit ListCommand(const Arguments& arguments)
      : arguments_(arguments),
        options_(optionsOf(arguments)),
        resources_(resourcesOf(arguments)),
        board_(boardOf(arguments)),
        format_(formatOf(arguments, board_.size)),
        skip_(parseNumber(arguments.skip.value_or("0"), "--skip", 0, kNoLimit)),
        limit_(arguments.limit ? parseNumber(*arguments.limit, "--limit", 0, kNoLimit) : kNoLimit),
        isTransposed_(format_ != nullptr && format_->byColumns),
        listed_(isTransposed_ ? transposed(board_) : board_),
        queens_(withTurnedQueens(listed_, turnOf(arguments)).queens),
        listing_{.puzzle = Puzzle(listed_, turnOf(arguments)), .unique = arguments.unique} {
    listing_.method = &chooseMethod(options_.method, listing_.puzzle, Purpose::kList);
  }

  void run() { format_ == nullptr ? writeSvg() : listing_.puzzle.frame() ? writeWide() : writeText(); }

 private:
  void writeText() {
    BoardWriter writer(*format_, board_.size, answer);
    const std::size_t bytes = writer.bytesPerBoard();
    listing_.textBytes = bytes;
    listing_.render = [&](const Solutions& solutions) { return writer.render(solutions); };
    forEachWindow([&](const Page& page, std::size_t first, std::size_t count) {
      writer.write(std::string_view(page.text).substr(first * bytes, count * bytes),
                   Count{seen_} + first + 1);
    });
    writer.close();
  }

  [[nodiscard]] Columns onBoard(Solution solution) const {
    const Columns columns = listing_.puzzle.onBoard(solution, queens_);
    return isTransposed_ ? transposed(columns) : columns;
  }

  void writeWide() {
    BoardWriter writer(*format_, board_.size, answer);
    forEachWindow([&](const Page& page, std::size_t first, std::size_t count) {
      for (std::size_t i = first; i < first + count; ++i)
        writer.write(onBoard(page.solutions[i]), Count{seen_} + i + 1);
    });
    writer.close();
  }

  void writeSvg() {
    std::vector<Columns> sheet;
    forEachWindow([&](const Page& page, std::size_t first, std::size_t count) {
      if (sheet.size() + count > kMostSvgBoards) {
        throw InvalidInput(
            fmt::format("svg draws at most {0} boards, and there are more; add --limit {0}", kMostSvgBoards));
      }
      for (std::size_t i = first; i < first + count; ++i) sheet.push_back(onBoard(page.solutions[i]));
    });
    answer(drawSvg(board_, sheet, Count{skip_} + 1));
  }

  // Calls take(page, first, count) with the part of each page that is wanted.
  template <class Take>
  void forEachWindow(Take take) {
    if (limit_ == 0) return;
    std::uint64_t left = limit_;
    listing_.consume = [&](const Page& page) {
      const std::size_t size = page.solutions.size();
      const std::size_t first = std::min<std::uint64_t>(size, skip_ - std::min<std::uint64_t>(skip_, seen_));
      const std::size_t count = std::min<std::uint64_t>(size - first, left);
      take(page, first, count);
      seen_ += size;
      return (left -= count) > 0;
    };
    // The total is not known, so there is no bar. Nor any status amid boards, or under a pager.
    std::optional<StatusLine> status;
    if (arguments_.progress || File(STDOUT_FILENO, "").isRegular()) {
      status.emplace(showingOf(arguments_), [this, start = wallSeconds()](bool /*terminal*/) {
        const double seconds = wallSeconds() - start;
        return fmt::format("{} boards in {}, {:.0f} a second", seen_.load(), formatDuration(seconds),
                           static_cast<double>(seen_) / seconds);
      });
    }
    std::optional<Ticker> adviser;
    if (!arguments_.quiet && board_.size > kMaxEmptySize) {
      adviser.emplace(kPatience, [this, isDue = true]() mutable {
        if (!std::exchange(isDue, false) || seen_ > 0) return;
        remark(fmt::format("list goes in order, and the first board in that order can take very long{}",
                           arguments_.symmetric ? "" : "; 'nqueens find' gives any one far sooner"));
      });
    }
    listInOrder(listing_, resources_, {});
    if (seen_ == 0 && !findConflict(board_))
      printedRemarks(arguments_.quiet)
          .advise(arguments_.symmetric ? "there is no such solution" : "there is no solution");
  }

  const Arguments& arguments_;
  Options options_;
  Resources resources_;
  Board board_;
  const TextFormat* format_;
  std::uint64_t skip_;
  std::uint64_t limit_;
  bool isTransposed_;
  Board listed_;
  std::vector<Square> queens_;  // the placed queens, and those that the turn adds
  Listing listing_;
  std::atomic<std::uint64_t> seen_ = 0;  // solutions before the current page, skipped ones too
};

}  // namespace

int runList(const Arguments& arguments) {
  ListCommand(arguments).run();
  return kDone;
}

}  // namespace nqueens::cli
