// nqueens audit: recomputes some of the chunks that a journal or a ColorSplit checkpoint file records.

#include "parallel/run/audit.h"

#include <limits>
#include <random>

#include <fmt/format.h>

#include "core/base/text.h"
#include "parallel/cli/commands/commands.h"
#include "parallel/cli/console/console.h"
#include "parallel/cli/console/published.h"
#include "parallel/run/recorded.h"

namespace nqueens::cli {
namespace {

Chunks chooseChunks(const Arguments& arguments, const Audit& audit) {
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
  if (!arguments.seed && !arguments.quiet) remark(fmt::format("--seed {} draws this sample again", seed));
  return chunks;
}

}  // namespace

int runAudit(const Arguments& arguments) {
  const Resources resources = resourcesOf(arguments);
  std::optional<int> n;
  if (arguments.n) n = static_cast<int>(parseNumber(*arguments.n, "--n", 0, Problem::kMaxSize));
  const Audit audit(arguments.files[0], n, printedRemarks(arguments.quiet));
  const Job& job = audit.job();
  const Chunks chunks = chooseChunks(arguments, audit);

  std::size_t differing = 0;
  {
    CountDisplay display(showingOf(arguments), *job.plan, chunks, false);
    const auto print = [&](const Finding& finding) {
      differing += finding.differing ? 1 : 0;
      showStatus("");
      answer(fmt::format(
          "chunk {}: {} {}\n", finding.chunk, toString(finding.sum),
          finding.differing ? "DIFFERS from the recorded " + toString(*finding.differing) : "ok"));
    };
    audit.check(
        chunks, resources, [&](const TaskResult& task) { display.add(task); }, print);
  }
  answer(fmt::format("{} checked, {} different\n", chunks.size(), differing));

  const Ledger& ledger = audit.ledger();
  requireUndisputed(ledger);
  const Chunks all = allChunks(job.plan->chunkCount());
  const bool totalAgrees =
      ledger.done().size() < all.size() ||
      agreesWithPublished(job.problem, ledger.tally(all).solutions, std::nullopt, !arguments.quiet);
  return differing == 0 && totalAgrees ? kDone : kFailed;
}

}  // namespace nqueens::cli
