// nqueens merge: adds journals up, if together they hold every chunk and agree, and publishes them.

#include "parallel/run/merge.h"

#include <algorithm>

#include <fcntl.h>
#include <fmt/format.h>

#include "core/base/text.h"
#include "parallel/cli/commands/commands.h"
#include "parallel/cli/console/console.h"
#include "parallel/cli/console/json.h"
#include "parallel/cli/console/output_file.h"
#include "parallel/cli/console/published.h"
#include "parallel/cli/console/signals.h"
#include "parallel/cli/report/report.h"
#include "parallel/run/recorded.h"

namespace nqueens::cli {
namespace {

// It is also worth having where chunks are missing: a count resumes from it.
Journals::Source writeOutput(JournalFile& output, const Arguments& arguments, const Journals& journals) {
  requireUndisputed(journals.ledger);
  const std::string& path = arguments.output.value();
  const std::string text = journalText(journals.header, journals.ledger);
  const auto isOutput = [&](const std::string& input) { return isSameFile(input, path); };
  if (output.contents() && std::ranges::none_of(arguments.files, isOutput) &&
      readRecordFile(File(path, O_RDONLY)) != text) {
    throw InvalidInput("--output would overwrite the journal " + output.name() +
                       "; name it among the journals too, to add to it, or name a new file");
  }
  output.replace(text);
  return {path, text};
}

Json toJson(const Journals& journals, const std::optional<Result>& result) {
  const auto& [header, ledger, sources] = journals;
  const Chunks all = allChunks(header.chunks);
  Json json = {{"n", header.puzzle.size()}, {"count", result ? Json(toString(result->count)) : Json()}};
  if (result && result->unique) json["unique"] = toString(*result->unique);
  json.update({{"complete", result.has_value()},
               {"method", header.method},
               {"plan", header.plan},
               {"chunks", header.chunks},
               {"cpu_seconds", ledger.cpuSeconds(all)},
               {"audits", ledger.audits().size()},
               {"missing", formatChunks(ledger.missing(all))},
               {"disputed", formatChunks(ledger.disputed())},
               {"resubmit", Json::array()}});
  for (const Scope& scope : shardsToResubmit(journals))
    json["resubmit"].push_back(fmt::format("{}/{}", scope.shard, scope.shards));
  return json;
}

// The searches of --unique take hours on the largest boards.
Result mergeWatched(const Journals& journals, const Arguments& arguments, const Resources& resources,
                    const Remarks& remarks) {
  if (!arguments.unique) return merge(journals, false, resources, remarks, {});
  try {
    return merge(journals, true, resources, remarks, stopOnSignals(), searchDisplay(showingOf(arguments)));
  } catch (const Stopped&) {
    remark(
        "stopped in the search for symmetric solutions; the journals keep all their work, and without "
        "--unique their total comes at once");
    throw;
  }
}

}  // namespace

int runMerge(const Arguments& arguments) {
  const Resources resources = resourcesOf(arguments);
  const Remarks remarks = printedRemarks(arguments.quiet);
  std::optional<OutputFile> report;
  if (arguments.report) report.emplace(*arguments.report, "--report", arguments.output);
  std::optional<JournalFile> output;  // locked before it may be read as one of the journals
  if (arguments.output) {
    requireApartFromStreams(*arguments.output);
    output.emplace(*arguments.output);
  }
  const Journals journals = readJournals(arguments.files, remarks);

  if (arguments.json && journals.ledger.done().size() < journals.header.chunks)
    answerJson(toJson(journals, {}));
  std::vector<Journals::Source> written;
  if (output) written = {writeOutput(*output, arguments, journals)};

  const Result result = mergeWatched(journals, arguments, resources, remarks);
  if (arguments.json) {
    answerJson(toJson(journals, result));
  } else {
    answer(toString(result.unique.value_or(result.count)) + "\n");
  }
  if (!agreesWithPublished(journals.header.puzzle, result.count, result.unique, !arguments.quiet))
    return kFailed;
  if (report) {
    const std::string page = reportPage(journals, result, output ? written : journals.sources);
    report->open().write(page);
  }
  return kDone;
}

}  // namespace nqueens::cli
