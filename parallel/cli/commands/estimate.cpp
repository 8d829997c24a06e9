// nqueens estimate: how long would a count take here?

#include "parallel/run/estimate.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "parallel/cli/commands/commands.h"
#include "parallel/cli/console/console.h"
#include "parallel/cli/console/display.h"

namespace nqueens::cli {
namespace {

std::string formatHours(double seconds) {
  const double hours = seconds / 3600;
  return hours < 100 ? fmt::format("{:.2g}", hours) : fmt::format("{:.0f}", hours);
}

}  // namespace

int runEstimate(const Arguments& arguments) {
  const Options options = optionsOf(arguments);
  const Resources resources = resourcesFor(options);
  const Job job(toProblem(boardOf(arguments)), options.method, options.splitDepth);
  const MemoryShares shares = shareMemory(*job.plan, resources);
  const Result how = resultOf(job, resources, {}, 0);

  Estimate time;
  {
    const StatusLine status(arguments, [](bool /*terminal*/) { return "sampling the work"; });
    time = estimate(*job.plan, resources, {});
  }
  const bool isBound = time.samples == 0 && time.coreSeconds > 0;

  if (arguments.json) {
    answer(fmt::format(
        R"({{"n":{},"method":"{}","isa":"{}","threads":{},"samples":{},"seconds":{},"seconds_low":{},)"
        R"("seconds_high":{},"core_hours":{},"memory":{},"least_memory":{}}})"
        "\n",
        job.problem.size(), how.method, how.isa, shares.threads, time.samples,
        time.coreSeconds / shares.threads, (isBound ? time.coreSeconds : time.low) / shares.threads,
        isBound ? "null" : fmt::to_string(time.high / shares.threads), time.coreSeconds / 3600, shares.total,
        shares.least));
    return kDone;
  }

  const auto interval = [&](const auto& format) {
    if (isBound) return "more than " + format(time.coreSeconds);
    return fmt::format("{} ({} to {})", format(time.coreSeconds), format(time.low), format(time.high));
  };
  answer(fmt::format(
      "count:      n = {}, method {}, {}, {} thread{}\n"
      "time here:  {}\n"
      "core-hours: {}\n"
      "memory:     up to {}, and at least --memory {}\n"
      "basis:      {}\n",
      job.problem.size(), how.method, how.isa, shares.threads, shares.threads == 1 ? "" : "s",
      interval([&](double seconds) { return formatDuration(seconds / shares.threads); }),
      interval(formatHours), formatBytes(static_cast<double>(shares.total)),
      fmt::format("{}M", (shares.least >> 20) + 1),
      isBound ? "no sampled piece finished in time"
              : fmt::format("extrapolated from {} sampled pieces, with a 95% interval", time.samples)));
  return kDone;
}

}  // namespace nqueens::cli
