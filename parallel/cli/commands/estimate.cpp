// nqueens estimate: how long would a count take here?

#include "parallel/run/estimate.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "parallel/cli/commands/commands.h"
#include "parallel/cli/console/console.h"
#include "parallel/cli/console/display.h"
#include "parallel/cli/console/json.h"

namespace nqueens::cli {
namespace {

std::string formatHours(double seconds) {
  const double hours = seconds / 3600;
  return hours < 100 ? fmt::format("{:.2g}", hours) : fmt::format("{:.0f}", hours);
}

}  // namespace

int runEstimate(const Arguments& arguments) {
  const Resources resources = resourcesOf(arguments);
  const Job job(toProblem(boardOf(arguments)), wishesOf(optionsOf(arguments)));
  const MemoryShares shares = shareMemory(*job.plan, resources);
  const std::string isa = isaOf(job, resources);

  Estimate time;
  {
    const StatusLine status(showingOf(arguments), [](bool /*terminal*/) { return "sampling the work"; });
    time = estimate(*job.plan, resources, {});
  }
  const bool isBound = time.samples == 0 && time.coreSeconds > 0;

  if (arguments.json) {
    answerJson({{"n", job.problem.size()},
                {"method", job.method->name},
                {"plan", job.plan->name()},
                {"isa", isa},
                {"threads", shares.threads},
                {"samples", time.samples},
                {"seconds", time.coreSeconds / shares.threads},
                {"seconds_low", (isBound ? time.coreSeconds : time.low) / shares.threads},
                {"seconds_high", isBound ? Json() : Json(time.high / shares.threads)},
                {"core_hours", time.coreSeconds / 3600},
                {"memory", shares.total},
                {"least_memory", shares.least}});
    return kDone;
  }

  const auto interval = [&](const auto& format) {
    if (isBound) return "more than " + format(time.coreSeconds);
    return fmt::format("{} ({} to {})", format(time.coreSeconds), format(time.low), format(time.high));
  };
  answer(fmt::format(
      "count:      n = {}, method {}, plan {}, {}, {} thread{}\n"
      "time here:  {}\n"
      "core-hours: {}\n"
      "memory:     up to {}, and at least --memory {}\n"
      "basis:      {}\n",
      job.problem.size(), job.method->name, job.plan->name(), isa, shares.threads,
      shares.threads == 1 ? "" : "s",
      interval([&](double seconds) { return formatDuration(seconds / shares.threads); }),
      interval(formatHours), formatBytes(static_cast<double>(shares.total)),
      fmt::format("{}M", (shares.least >> 20) + 1),
      isBound ? "no sampled piece finished in time"
              : fmt::format("extrapolated from {} sampled pieces, with a 95% interval", time.samples)));
  return kDone;
}

}  // namespace nqueens::cli
