// nqueens status: how far a count and each of its shards have come, and what is left.

#include <cmath>
#include <map>
#include <set>

#include <fmt/format.h>

#include "core/base/text.h"
#include "parallel/cli/commands/commands.h"
#include "parallel/cli/console/console.h"
#include "parallel/cli/console/json.h"
#include "parallel/cli/console/verdict.h"
#include "parallel/run/recorded.h"
#include "parallel/run/survey.h"
#include "parallel/system/clock.h"

namespace nqueens::cli {
namespace {

class Status {
 public:
  explicit Status(const Journals& journals)
      : journals_(journals),
        ledger_(journals.ledger),
        all_(allChunks(journals.header.chunks)),
        survey_(survey(journals)) {
    for (const ChunkId chunk : all_) {
      const Record* const record = ledger_.find(chunk);
      if (record == nullptr) continue;
      for (const Effort& effort : record->efforts) hosts_.insert(effort.host);
    }
  }

  [[nodiscard]] bool isComplete() const { return survey_.whole.isFinished(); }
  [[nodiscard]] Count sum() const { return ledger_.tally(all_).solutions; }

  [[nodiscard]] std::string text() const {
    const Standing& whole = survey_.whole;
    std::string text = fmt::format("count:    {}\n", describe(journals_.header));
    text += fmt::format("done:     {} of {} chunks{}, {} of the work\n", whole.done, whole.chunks,
                        andPortions(ledger_.portions().size()), percentOf(whole));
    text += fmt::format("left:     {}\n", left());
    text += fmt::format("CPU time: {} on {}", formatDuration(ledger_.cpuSeconds(all_)),
                        counted(hosts_.size(), "host"));
    if (!isComplete() && whole.cpuSecondsLeft) {
      text += fmt::format("; the whole count needs about {} more", formatDuration(*whole.cpuSecondsLeft));
    }
    text += "\n";
    if (whole.advanced)
      text += fmt::format("advanced: {}, at {}\n", ago(whole.advanced), formatTime(*whole.advanced));
    if (!isComplete() && whole.secondsLeft) text += fmt::format("ends:     {}\n", end());
    if (const auto [scopes, worst] = shortages(); worst) {
      const std::string shards = describeShards(scopes);
      text +=
          fmt::format("threads:  {} had {}\n", shards.empty() ? "the last run" : shards, describe(*worst));
    }
    return text + fmt::format("{} {}\n", isComplete() ? "total:   " : "part sum:", toString(sum())) + table();
  }

  [[nodiscard]] Json json() const {
    Json json = {{"n", journals_.header.puzzle.size()},
                 {"plan", journals_.header.plan},
                 {"complete", isComplete()},
                 {"sum", toString(sum())}};
    json.update(toJson(survey_.whole));
    json.update({{"seconds_left_at_pace", orNull(survey_.secondsLeftAtPace)},
                 {"portions", ledger_.portions().size()},
                 {"missing", formatChunks(ledger_.missing(all_))},
                 {"disputed", formatChunks(ledger_.disputed())},
                 {"cpu_seconds", ledger_.cpuSeconds(all_)},
                 {"hosts", hosts_},
                 {"shortage", cli::toJson(shortages().second)},
                 {"shards", Json::array()}});
    for (const Standing& standing : survey_.scopes) {
      if (standing.scope == Scope{}) continue;
      Json row = {{"shard", standing.scope.shards > 0 ? Json(nameOf(standing.scope)) : Json()},
                  {"finished", standing.isFinished()}};
      row.update(toJson(standing));
      row["journals"] = standing.journals;
      json["shards"].push_back(row);
    }
    return json;
  }

 private:
  static Json toJson(const Standing& standing) {
    return {{"chunks", standing.chunks},
            {"done", standing.done},
            {"fraction", standing.fraction},
            {"advanced", orNull(standing.advanced)},
            {"cpu_seconds_left", orNull(standing.cpuSecondsLeft)},
            {"seconds_left", orNull(standing.secondsLeft)}};
  }

  // The unfinished scopes whose last runs were short of memory, and the shortage that needs the most.
  [[nodiscard]] std::pair<std::vector<Scope>, std::optional<Shortage>> shortages() const {
    std::map<Scope, std::optional<Shortage>> last;
    for (const Start& start : ledger_.starts()) last[start.scope] = start.shortage;
    std::vector<Scope> scopes;
    std::optional<Shortage> worst;
    for (const Standing& standing : survey_.scopes) {
      const std::optional<Shortage> own = last[standing.scope];
      if (standing.isFinished() || !own) continue;
      scopes.push_back(standing.scope);
      if (!worst || own->enough > worst->enough) worst = own;
    }
    return {scopes, worst};
  }

  static std::string nameOf(const Scope& scope) {
    if (scope.shards > 0) return fmt::format("{}/{}", scope.shard, scope.shards);
    return scope.chunks.empty() ? "whole" : "--chunks";
  }

  // It is never 100% before the end.
  static std::string percentOf(const Standing& standing) {
    return fmt::format("{:.1f}%", std::min(100 * standing.fraction, standing.isFinished() ? 100 : 99.9));
  }

  [[nodiscard]] std::string ago(std::optional<double> time) const {
    return time ? formatDuration(std::max(0.0, now_ - *time)) + " ago" : "-";
  }

  // The chunks that a cluster has left would fill screens.
  [[nodiscard]] std::string left() const {
    const Chunks missing = ledger_.missing(all_);
    if (missing.empty()) return "nothing";
    const std::vector<Scope> shards = unfinishedShards(survey_);
    return journals_.sources.size() > 1 && !shards.empty() ? describeShards(shards)
                                                           : optionsFor(journals_.header, missing);
  }

  [[nodiscard]] std::string end() const {
    const auto isUnderWay = [](const Standing& standing) {
      return !standing.journals.empty() && !standing.isFinished();
    };
    if (std::ranges::none_of(survey_.scopes, isUnderWay))
      return "these journals are finished, and the rest has none here";
    std::string text = fmt::format("in about {} {}", formatDuration(survey_.whole.secondsLeft.value_or(0)),
                                   survey_.scopes.size() > 1 ? "if all parts run at once" : "of running");
    if (survey_.secondsLeftAtPace)
      text += fmt::format("; in {} at the pace so far", formatDuration(*survey_.secondsLeftAtPace));
    return text;
  }

  // A row for each part of the count. One whole count needs none.
  [[nodiscard]] std::string table() const {
    const auto row = [](const auto&... cells) {
      return fmt::format("{:<11} {:>11} {:>7}  {:<17} {:<12} {}\n", cells...);
    };
    std::string rows;
    std::vector<Scope> unbegun;
    for (const Standing& standing : survey_.scopes) {
      if (standing.journals.empty() && !standing.advanced && standing.done == 0) {
        unbegun.push_back(standing.scope);
      } else if (standing.scope != Scope{} || survey_.scopes.size() > 1) {
        const std::string left = standing.secondsLeft ? formatDuration(*standing.secondsLeft) : "-";
        rows += row(nameOf(standing.scope), fmt::format("{}/{}", standing.done, standing.chunks),
                    percentOf(standing), ago(standing.advanced), standing.isFinished() ? "finished" : left,
                    standing.journals.empty() ? "-" : join(standing.journals, " "));
      }
    }
    for (const Journals::Source& source : journals_.sources) {
      if (journals_.sources.size() > 1 && source.scopes.empty() && !source.chunks.empty()) {
        rows += row("not stated", source.chunks.size(), "-", "-", "-", source.path);
      }
    }
    if (!unbegun.empty()) rows += fmt::format("no journal here: {}\n", describeShards(unbegun));
    return rows.empty() ? ""
                        : "\n" + row("shard", "chunks", "done", "advanced", "time left", "journal") + rows;
  }

  const Journals& journals_;
  const Ledger& ledger_;
  const Chunks all_;
  const Survey survey_;
  const double now_ = unixSeconds();
  std::set<std::string> hosts_;
};

}  // namespace

int runStatus(const Arguments& arguments) {
  const Journals journals = readJournals(arguments.files, printedRemarks(false));
  const Status status(journals);
  arguments.json ? answerJson(status.json()) : answer(status.text());
  explainDisputes(journals.ledger, printedRemarks(false));
  requireUndisputed(journals.ledger);
  return reportFaults(status.isComplete()
                          ? faultsOf(journals.header.puzzle, {.count = status.sum()}, journals.ledger)
                          : refutationsIn(journals.ledger))
             ? kDone
             : kFailed;
}

}  // namespace nqueens::cli
