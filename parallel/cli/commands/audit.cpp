// nqueens audit: recomputes some of the chunks that journals or ColorSplit checkpoint files record.

#include "parallel/run/audit.h"

#include <limits>
#include <map>
#include <random>

#include <fmt/format.h>

#include "core/base/text.h"
#include "parallel/cli/commands/commands.h"
#include "parallel/cli/console/console.h"
#include "parallel/cli/console/json.h"
#include "parallel/cli/console/output_file.h"
#include "parallel/cli/console/published.h"
#include "parallel/run/recorded.h"

namespace nqueens::cli {
namespace {

// It gives `json` the seed of a sample.
Chunks chooseChunks(const Arguments& arguments, const Audit& audit, Json& json) {
  constexpr Count kLargestNumber = std::numeric_limits<std::uint64_t>::max();
  if (arguments.chunks) {
    if (arguments.sample || arguments.seed)
      throw InvalidInput("give --chunks, or --sample and --seed, but not both");
    return audit.named(*arguments.chunks);
  }
  const std::size_t size = parseNumber(arguments.sample.value_or("10"), "--sample", 1, kLargestNumber);
  const std::uint64_t seed =
      arguments.seed ? parseNumber(*arguments.seed, "--seed", 0, kLargestNumber) : std::random_device()();
  Chunks chunks = audit.sample(size, seed);
  json["seed"] = std::to_string(seed);
  if (!arguments.seed && !arguments.quiet) remark(fmt::format("--seed {} draws this sample again", seed));
  return chunks;
}

}  // namespace

int runAudit(const Arguments& arguments) {
  const Resources resources = resourcesOf(arguments);
  std::optional<int> n;
  if (arguments.n) n = static_cast<int>(parseNumber(*arguments.n, "--n", 0, Problem::kMaxSize));
  std::optional<JournalFile> journal;
  if (arguments.journal) {
    requireApartFromStreams(*arguments.journal);
    journal.emplace(*arguments.journal);
  }
  const Audit audit(arguments.files, n, printedRemarks(arguments.quiet));
  const Job& job = audit.job();
  Json json = {{"n", job.puzzle.size()},
               {"plan", job.plan->name()},
               {"isa", isaOf(job, resources)},
               {"seed", nullptr}};
  const Chunks chunks = chooseChunks(arguments, audit, json);

  std::map<ChunkId, Recount> recounts;
  std::size_t differing = 0;
  {
    CountDisplay display(showingOf(arguments), *job.plan, fromScratch(chunks), false);
    const auto onRecount = [&](const Recount& recount) {
      recounts[recount.chunk] = recount;
      differing += recount.differing ? 1 : 0;
      if (arguments.json) return;
      showStatus("");
      answer(fmt::format(
          "chunk {}: {} {}\n", recount.chunk, toString(recount.sum),
          recount.differing ? "DIFFERS from the recorded " + toString(*recount.differing) : "ok"));
    };
    audit.check(
        chunks, resources, journal ? &*journal : nullptr, [&](const TaskResult& task) { display.add(task); },
        onRecount);
  }
  if (arguments.json) {
    json.update({{"checked", chunks.size()}, {"different", differing}, {"chunks", Json::array()}});
    for (const auto& [chunk, recount] : recounts) {
      json["chunks"].push_back({{"chunk", chunk},
                                {"sum", toString(recount.sum)},
                                {"recorded", toString(recount.differing.value_or(recount.sum))},
                                {"ok", !recount.differing}});
    }
    answerJson(json);
  } else {
    answer(fmt::format("{} checked, {} different\n", chunks.size(), differing));
  }

  const Ledger& ledger = audit.ledger();
  requireUndisputed(ledger);
  const Chunks all = allChunks(job.plan->chunkCount());
  const bool totalAgrees =
      ledger.done().size() < all.size() ||
      agreesWithPublished(job.puzzle, ledger.tally(all).solutions, std::nullopt, !arguments.quiet);
  return differing == 0 && totalAgrees ? kDone : kFailed;
}

}  // namespace nqueens::cli
