#include "parallel/run/audit.h"

#include "core/base/text.h"
#include "parallel/journal/checkpoint.h"
#include "parallel/run/count.h"

namespace nqueens {
namespace {

std::optional<JournalContents> parseClaims(const File& file, std::string_view text, std::optional<int> n) {
  if (text.empty() || text.find("nqueens-journal") != std::string_view::npos) {
    std::optional<JournalContents> contents = parseJournalFile(file, text);
    if (contents && n && n != contents->header.puzzle.size()) {
      throw InvalidInput(file.name() + " is a journal of " + describe(contents->header) + "; leave --n out");
    }
    return contents;
  }
  if (!n)
    throw InvalidInput(file.name() +
                       " is not an nqueens journal; for a ColorSplit checkpoint file add --n N");
  try {
    return parseCheckpoint(text, headerOf(Job(Problem(*n), {.plan = "colour-v1"})));
  } catch (const InvalidInput& error) {
    throw InvalidInput(file.name() + ": " + error.what());
  }
}

}  // namespace

Audit::Audit(const std::vector<std::string>& paths, std::optional<int> n, const Remarks& remarks)
    : journals_(
          readJournals(paths, remarks,
                       [&](const File& file, std::string_view text) { return parseClaims(file, text, n); })),
      job_(jobOf(journals_.header)) {}

std::string Audit::filesHave() const {
  return journals_.sources.size() == 1 ? quote(journals_.sources[0].path) + " has" : "the files have";
}

Chunks Audit::named(std::string_view list) const {
  Chunks chunks = parseChunks(list, job_.plan->chunkCount());
  const Chunks absent = ledger().missing(chunks);
  if (!absent.empty()) throw InvalidInput(filesHave() + " no record of the chunks " + formatChunks(absent));
  return chunks;
}

Chunks Audit::sample(std::size_t size, std::uint64_t seed) const {
  if (ledger().done().empty() && ledger().disputed().empty())
    throw InvalidInput(filesHave() + " no whole chunk to audit");
  // Many chunks have no work in them, and checking that such a one is 0 would waste the sample.
  Chunks recorded;
  Chunks telling;
  for (const auto& [chunk, record] : ledger().done()) {
    recorded.push_back(chunk);
    if (record.sum > 0 || job_.plan->cost(chunk) > 0) telling.push_back(chunk);
  }
  Chunks chunks = size >= telling.size() ? recorded : sampleOf(telling, size, seed);
  chunks.insert(chunks.end(), ledger().disputed().begin(), ledger().disputed().end());
  return chunks;
}

void Audit::check(const Chunks& chunks, const Resources& resources, Journal* journal,
                  const std::function<void(const TaskResult&)>& onTask,
                  const std::function<void(const Recount&)>& onRecount) const {
  if (journal != nullptr) {
    if (const auto& held = journal->contents(); held && !sameWork(held->header, journals_.header)) {
      throw InvalidInput(journal->name() + " is the journal of another count (" + describe(held->header) +
                         "); name a new file");
    }
    journal->begin(headerOf(job_));
  }
  const auto compare = [&](const ChunkResult& result) {
    Record record = recordOf(result, job_, resources);
    record.isAudit = true;
    if (journal != nullptr) journal->append(record);
    Recount recount{result.chunk, record.sum, std::nullopt};
    for (const Count recorded : ledger().sums(result.chunk)) {
      if (recorded != recount.sum) recount.differing = recorded;
    }
    onRecount(recount);
  };
  solveChunks(*job_.plan, eachOf(chunks), resources, {onTask, compare}, {});
  if (journal != nullptr) journal->sync();
}

}  // namespace nqueens
