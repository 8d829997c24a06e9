// nqueens audit: recomputes some of the chunks that a journal or a ColorSplit checkpoint file records.

#include <algorithm>
#include <limits>
#include <random>

#include <fcntl.h>
#include <fmt/format.h>

#include "core/base/text.h"
#include "core/colour/geometry.h"
#include "parallel/cli/commands/commands.h"
#include "parallel/cli/console/checks.h"
#include "parallel/cli/console/console.h"
#include "parallel/cli/console/display.h"
#include "parallel/journal/journal.h"

namespace nqueens::cli {
namespace {

constexpr Count kLargestNumber = std::numeric_limits<std::uint64_t>::max();

// A checkpoint file has no header, so --n stands in for it. ColorSplit's chunks are the colour method's.
JournalContents readClaims(const Arguments& arguments) {
  const std::string& path = arguments.files[0];
  const File file(path, O_RDONLY);
  const std::string text = readRecordFile(file);
  if (text.find("nqueens-journal") != std::string::npos) {
    JournalContents contents = readJournal(path);
    const int n = contents.header.problem.size();
    if (arguments.n) parseNumber(*arguments.n, "--n, for this journal,", n, n);
    return contents;
  }
  if (!arguments.n) {
    throw InvalidInput(file.name() +
                       " is not an nqueens journal; for a ColorSplit checkpoint file add --n N");
  }
  const auto n = static_cast<int>(parseNumber(*arguments.n, "--n", 0, colour::kMaxSize));
  const JournalHeader header = headerOf(Job(Problem(n), "colour", std::nullopt));
  try {
    return {header, parseCheckpoint(text, header.chunks)};
  } catch (const InvalidInput& error) {
    throw InvalidInput(file.name() + ": " + error.what());
  }
}

Chunks chooseChunks(const Arguments& arguments, const Job& job, const Ledger& ledger) {
  if (arguments.chunks) {
    if (arguments.sample || arguments.seed) {
      throw InvalidInput("give --chunks, or --sample and --seed, but not both");
    }
    Chunks chunks = parseChunks(*arguments.chunks, job.plan->chunkCount());
    const Chunks absent = ledger.missing(chunks);
    if (!absent.empty()) {
      throw InvalidInput(quote(arguments.files[0]) + " has no record of the chunks " + formatChunks(absent));
    }
    return chunks;
  }
  const std::size_t size = parseNumber(arguments.sample.value_or("10"), "--sample", 1, kLargestNumber);
  const std::uint64_t seed =
      arguments.seed ? parseNumber(*arguments.seed, "--seed", 0, kLargestNumber) : std::random_device()();
  // Many chunks have no work in them, and checking that such a one is 0 would waste the sample.
  Chunks recorded;
  Chunks telling;
  for (const auto& [chunk, record] : ledger.done()) {
    recorded.push_back(chunk);
    if (record.sum > 0 || job.plan->cost(chunk) > 0) telling.push_back(chunk);
  }
  if (recorded.empty() && ledger.disputed().empty()) {
    throw InvalidInput(quote(arguments.files[0]) + " records no chunk to audit");
  }
  if (!arguments.seed && !arguments.quiet) remark(fmt::format("--seed {} draws this sample again", seed));
  Chunks chunks = sampleOf(size >= telling.size() ? recorded : telling,
                           size >= telling.size() ? recorded.size() : size, seed);
  chunks.insert(chunks.end(), ledger.disputed().begin(), ledger.disputed().end());
  return chunks;
}

}  // namespace

int runAudit(const Arguments& arguments) {
  const Resources resources = resourcesFor(optionsOf(arguments));
  const JournalContents contents = readClaims(arguments);
  const Job job = jobOf(contents.header);
  Ledger ledger;
  enterJournal(arguments.files[0], contents, ledger);
  const Chunks chunks = chooseChunks(arguments, job, ledger);

  std::size_t differing = 0;
  {
    CountDisplay display(arguments, *job.plan, chunks, false);
    const auto compare = [&](const ChunkResult& result) {
      const Count sum = result.tally.solutions;
      const auto wrong = std::ranges::find_if(contents.records, [&](const Record& record) {
        return record.chunk == result.chunk && record.sum != sum;
      });
      const bool agrees = wrong == contents.records.end();
      differing += agrees ? 0 : 1;
      showStatus("");
      answer(fmt::format("chunk {}: {} {}\n", result.chunk, toString(sum),
                         agrees ? "ok" : "DIFFERS from the recorded " + toString(wrong->sum)));
    };
    solveChunks(*job.plan, eachOf(chunks), resources,
                {[&](const PieceResult& piece) { display.add(piece); }, compare}, {});
  }
  answer(fmt::format("{} checked, {} different\n", chunks.size(), differing));

  const Chunks all = allChunks(contents.header.chunks);
  const bool totalAgrees =
      ledger.done().size() < all.size() ||
      agreesWithPublished(job.problem, ledger.tally(all).solutions, std::nullopt, !arguments.quiet);
  return isUndisputed(ledger) && differing == 0 && totalAgrees ? kDone : kFailed;
}

}  // namespace nqueens::cli
