#include "parallel/cli/console/published.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/board/published.h"
#include "parallel/cli/console/console.h"

namespace nqueens::cli {

bool agreesWithPublished(const Puzzle& puzzle, Count count, std::optional<Count> unique, bool sayIfEqual) {
  const int n = puzzle.size();
  if (!puzzle.isEmptyBoard() || !publishedCount(n)) return true;
  const auto agrees = [&](std::string_view what, std::optional<Count> ours, std::optional<Count> published) {
    if (!ours || !published || ours == published) return true;
    remark(
        fmt::format("MISMATCH: the {} for n = {} came out as {}, but the published value is {}. Do not trust "
                    "this result: audit the run, and check the machine",
                    what, n, toString(*ours), toString(*published)));
    return false;
  };
  const bool agreed =
      agrees("count", count, publishedCount(n)) && agrees("unique count", unique, publishedUniqueCount(n));
  if (agreed && sayIfEqual) remark(fmt::format("the count for n = {} matches the published value", n));
  return agreed;
}

}  // namespace nqueens::cli
