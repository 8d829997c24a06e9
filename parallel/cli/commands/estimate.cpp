// nqueens estimate: how long would a count take here?

#include "parallel/run/estimate.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "parallel/cli/commands/commands.h"
#include "parallel/cli/console/console.h"
#include "parallel/cli/console/display.h"
#include "parallel/cli/console/json.h"
#include "parallel/cli/console/verdict.h"

namespace nqueens::cli {
namespace {

Job jobToEstimate(const Arguments& arguments, const Resources& resources) {
  const Puzzle puzzle(boardOf(arguments), turnOf(arguments));
  const JobChoices choices = choicesOf(optionsOf(arguments));
  return arguments.shards ? Job(puzzle, choices) : jobWithin(puzzle, choices, resources);
}

class EstimateCommand {
 public:
  explicit EstimateCommand(const Arguments& arguments)
      : resources_(resourcesOf(arguments)),
        job_(jobToEstimate(arguments, resources_)),
        shares_(shareMemory(*job_.plan, resources_)) {
    SamplingTime sampling;
    if (arguments.seconds) {
      sampling = SamplingTime::of(
          static_cast<double>(parseNumber(*arguments.seconds, "--seconds", 1, kMostSamplingSeconds)));
    }
    if (arguments.shards) shards_ = parseNumber(*arguments.shards, "--shards", 1, Shard::kMost);
    if (!arguments.quiet) sayIfTooLarge(job_.puzzle);
    const StatusLine status(showingOf(arguments), [](bool /*terminal*/) { return "sampling the work"; });
    time_ = timePlan(*job_.plan, resources_, {}, sampling);
    if (shards_ > 0) shardShare_ = largestShare(*job_.plan, shards_);
  }

  [[nodiscard]] Json json() const {
    const Estimate whole = estimateOf(job_, time_, resources_);
    Json json = {{"n", job_.puzzle.size()},
                 {"method", whole.method},
                 {"plan", whole.plan},
                 {"isa", isaOf(job_, resources_)},
                 {"threads", whole.threads},
                 {"samples", whole.samples},
                 {"covered", time_.covered},
                 {"seconds", whole.seconds},
                 {"seconds_low", whole.secondsLow},
                 {"seconds_high", whole.secondsHigh ? Json(*whole.secondsHigh) : Json()},
                 {"core_hours", whole.coreSeconds / 3600},
                 {"list_core_hours", time_.buildSeconds / 3600},
                 {"memory", shares_.total},
                 {"least_memory", leastMemory(*job_.plan)},
                 {"shortage", toJson(shares_.shortage)}};
    if (shards_ > 0) {
      json.update({{"shards", shards_},
                   {"shard_seconds", secondsHere(shardShare_)},
                   {"longest_piece_seconds", longestPiece()}});
    }
    return json;
  }

  [[nodiscard]] std::string text() const {
    std::string text =
        fmt::format("count:      n = {}, method {}, plan {}, {}, {}\n", job_.puzzle.size(), job_.method->name,
                    job_.plan->name(), isaOf(job_, resources_), counted(shares_.threads, "thread"));
    text += fmt::format("time here:  {}\n", withInterval(secondsHere(1), formatDuration));
    text += "core-hours: " + withInterval(time_.coreSeconds, formatHours);
    if (time_.buildSeconds > time_.coreSeconds / 1000)
      text += fmt::format(", of which at least {:.1f}% builds shared lists",
                          100 * time_.buildSeconds / time_.coreSeconds);
    text += "\n";
    if (shards_ > 0) {
      text += fmt::format("one shard:  {} here, for --shard I/{} --plan {}\n",
                          withInterval(secondsHere(shardShare_), formatDuration), shards_, job_.plan->name());
      text += fmt::format("one piece:  {} {}; a run must last longer than that to save it\n",
                          time_.isLowerBound() ? "more than" : "up to about", formatDuration(longestPiece()));
    }
    text += fmt::format("memory:     up to {}, and at least --memory {}\n",
                        formatBytes(static_cast<double>(shares_.total)), budgetText(leastMemory(*job_.plan)));
    if (shares_.shortage) text += fmt::format("threads:    {}\n", describe(*shares_.shortage));
    return text + fmt::format("basis:      {}\n", basis());
  }

 private:
  [[nodiscard]] double longestPiece() const { return time_.longestPiece * time_.slowdown; }

  [[nodiscard]] double secondsHere(double share) const { return time_.secondsOn(shares_.threads, share); }

  [[nodiscard]] std::string withInterval(double seconds, std::string (*format)(double)) const {
    if (!time_.factor) return (time_.isLowerBound() ? "more than " : "roughly ") + format(seconds);
    return fmt::format("{} ({} to {})", format(seconds), format(seconds / *time_.factor),
                       format(seconds * *time_.factor));
  }

  [[nodiscard]] std::string basis() const {
    const std::string advice = "; a larger --seconds samples more";
    if (time_.isLowerBound()) return "no sampled piece finished in time" + advice;
    const std::string text = "extrapolated from " + counted(time_.samples, "sampled piece");
    if (time_.factor) return text + ", with a 95% interval";
    const std::string gap =
        fmt::format(", and {:.0f}% of the work is in pieces unlike them", 100 * (1 - time_.covered));
    return text + ", too few for an interval" + (time_.covered < 0.99 ? gap : "") + advice;
  }

  const Resources resources_;
  const Job job_;
  const MemoryShares shares_;
  PlanTime time_;
  std::size_t shards_ = 0;
  double shardShare_ = 1;
};

}  // namespace

int runEstimate(const Arguments& arguments) {
  const EstimateCommand command(arguments);
  arguments.json ? answerJson(command.json()) : answer(command.text());
  return kDone;
}

}  // namespace nqueens::cli
