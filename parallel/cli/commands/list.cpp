// nqueens list: writes the window of solutions that --skip and --limit select.

#include "parallel/run/list.h"

#include <algorithm>
#include <atomic>
#include <limits>

#include <fmt/format.h>
#include <unistd.h>

#include "core/base/text.h"
#include "core/board/symmetry.h"
#include "core/formats/write/svg.h"
#include "core/formats/write/writer.h"
#include "parallel/cli/commands/commands.h"
#include "parallel/cli/console/console.h"
#include "parallel/cli/console/display.h"
#include "parallel/system/clock.h"

namespace nqueens::cli {
namespace {

constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();

// Null for svg, which is drawn as a whole.
const TextFormat* findFormat(const std::string& typed) {
  const std::string name = lowerCase(typed);
  const auto format = std::ranges::find(textFormats(), name, &TextFormat::name);
  if (format != textFormats().end()) return &*format;
  if (name == "svg") return nullptr;
  throw InvalidInput("unknown format " + quote(typed) + "; choose from " + formatNames());
}

class ListCommand {
 public:
  explicit ListCommand(const Arguments& arguments)
      : arguments_(arguments),
        options_(optionsOf(arguments)),
        resources_(resourcesOf(arguments)),
        format_(findFormat(arguments.format.value_or("board"))),
        skip_(parseNumber(arguments.skip.value_or("0"), "--skip", 0, kNoLimit)),
        limit_(arguments.limit ? parseNumber(*arguments.limit, "--limit", 0, kNoLimit) : kNoLimit),
        board_(boardOf(arguments)),
        listing_{.problem = toProblem(board_), .unique = arguments.unique} {
    if (format_ != nullptr && format_->byColumns) listing_.problem = transposed(listing_.problem);
    listing_.method = &chooseMethod(options_.method, listing_.problem, Purpose::kList);
  }

  void run() { format_ != nullptr ? writeText() : writeSvg(); }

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

  void writeSvg() {
    Solutions sheet(board_.size, kMostSvgBoards);
    forEachWindow([&](const Page& page, std::size_t first, std::size_t count) {
      if (sheet.size() + count > kMostSvgBoards) {
        throw InvalidInput(
            fmt::format("svg draws at most {0} boards, and there are more; add --limit {0}", kMostSvgBoards));
      }
      for (std::size_t i = first; i < first + count; ++i) sheet.add(page.solutions[i].data());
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
    listInOrder(listing_, resources_, {});
  }

  const Arguments& arguments_;
  Options options_;
  Resources resources_;
  const TextFormat* format_;
  std::uint64_t skip_;
  std::uint64_t limit_;
  Board board_;
  Listing listing_;
  std::atomic<std::uint64_t> seen_ = 0;  // solutions before the current page, skipped ones too
};

}  // namespace

std::string formatNames() {
  std::string names;
  for (const TextFormat& format : textFormats()) names.append(format.name).append(", ");
  return names + "svg";
}

int runList(const Arguments& arguments) {
  ListCommand(arguments).run();
  return kDone;
}

}  // namespace nqueens::cli
