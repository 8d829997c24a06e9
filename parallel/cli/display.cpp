#include "parallel/cli/display.h"

#include <algorithm>

#include <fmt/format.h>
#include <unistd.h>

#include "parallel/cli/console.h"
#include "parallel/machine.h"

namespace nqueens::cli {
namespace {

using std::chrono::milliseconds;

// A count that takes longer is worth a journal.
constexpr double kLongSeconds = 120;

double secondsLeft(const Progress& progress) { return progress.seconds * (1 / progress.fraction - 1); }

std::string describeProgress(const Progress& progress, bool terminal) {
  constexpr int kBarWidth = 20;
  std::string text;
  if (terminal)
    text = fmt::format("[{:-<{}}] ",
                       std::string(static_cast<std::size_t>(progress.fraction * kBarWidth), '#'), kBarWidth);
  // Slow counts get more decimals, so that the number is seen to move.
  const double percentPerSecond = 100 * progress.fraction / progress.seconds;
  const int decimals = percentPerSecond > 0.05 ? 1 : percentPerSecond > 0.0005 ? 3 : 5;
  text += fmt::format("{:.{}f}% in {}", 100 * progress.fraction, decimals, formatDuration(progress.seconds));
  if (progress.fraction == 0) return text;
  return text + fmt::format(", {:.2g}%/s, {} left", percentPerSecond, formatDuration(secondsLeft(progress)));
}

}  // namespace

StatusLine::StatusLine(const Arguments& arguments, std::function<std::string(bool)> describe) {
  const bool terminal = !arguments.progress;
  if (arguments.quiet || (terminal && isatty(STDERR_FILENO) == 0)) return;
  ticker_.emplace(milliseconds(250),
                  [terminal, describe = std::move(describe), start = wallSeconds(), due = 1.0]() mutable {
                    const double elapsed = wallSeconds() - start;
                    if (elapsed < due) return;
                    if (terminal) return showStatus(describe(true));
                    remark(describe(false));
                    due += std::clamp(elapsed / 20, 1.0, 300.0);  // so that a week's log stays short
                  });
}

StatusLine::~StatusLine() {
  ticker_.reset();
  showStatus("");
}

CountDisplay::CountDisplay(const Arguments& arguments, const Plan& plan, const Chunks& chunks,
                           bool suggestJournal) {
  if (arguments.quiet) return;
  meter_.emplace(plan, chunks);
  if (suggestJournal) warner_.emplace(milliseconds(2000), [this] { warnIfLong(); });
  line_.emplace(arguments, [this](bool terminal) { return describeProgress(progress(), terminal); });
}

Progress CountDisplay::progress() {
  const std::lock_guard lock(mutex_);
  return meter_->progress();
}

// The first seconds say little about the total, so this gives no figure. If not even one piece is done by
// then, the count is long for sure.
void CountDisplay::warnIfLong() {
  const Progress now = progress();
  if (warned_ || now.fraction * kLongSeconds > now.seconds) return;
  warned_ = true;
  remark(
      "this count will take long ('nqueens estimate' says how long); with --journal FILE it can be stopped "
      "and resumed");
}

}  // namespace nqueens::cli
