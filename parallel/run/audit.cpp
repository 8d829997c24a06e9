#include "parallel/run/audit.h"

#include <fcntl.h>

#include "core/base/text.h"
#include "parallel/journal/checkpoint.h"
#include "parallel/journal/journal_file.h"
#include "parallel/run/recorded.h"

namespace nqueens {
namespace {

JournalContents readClaims(const std::string& path, std::optional<int> n) {
  const File file(path, O_RDONLY);
  const std::string text = readRecordFile(file);
  if (text.find("nqueens-journal") != std::string::npos) {
    JournalContents contents = readJournal(path);
    if (n && n != contents.header.problem.size()) {
      throw InvalidInput(file.name() + " is a journal of " + describe(contents.header) + "; leave --n out");
    }
    return contents;
  }
  if (!n)
    throw InvalidInput(file.name() +
                       " is not an nqueens journal; for a ColorSplit checkpoint file add --n N");
  try {
    const JournalHeader header = headerOf(Job(Problem(*n), {.plan = "colour-v1"}));
    return {header, parseCheckpoint(text, header.chunks)};
  } catch (const InvalidInput& error) {
    throw InvalidInput(file.name() + ": " + error.what());
  }
}

}  // namespace

Audit::Audit(const std::string& path, std::optional<int> n, const Remarks& remarks)
    : Audit(quote(path), readClaims(path, n), remarks) {}

Audit::Audit(std::string name, const JournalContents& contents, const Remarks& remarks)
    : name_(std::move(name)), job_(jobOf(contents.header)) {
  enterJournal(name_, contents, ledger_, remarks);
  for (const Record& record : contents.records) sums_[record.chunk].insert(record.sum);
}

Chunks Audit::named(std::string_view list) const {
  Chunks chunks = parseChunks(list, job_.plan->chunkCount());
  const Chunks absent = ledger_.missing(chunks);
  if (!absent.empty()) throw InvalidInput(name_ + " has no record of the chunks " + formatChunks(absent));
  return chunks;
}

Chunks Audit::sample(std::size_t size, std::uint64_t seed) const {
  if (sums_.empty()) throw InvalidInput(name_ + " records no chunk to audit");
  // Many chunks have no work in them, and checking that such a one is 0 would waste the sample.
  Chunks recorded;
  Chunks telling;
  for (const auto& [chunk, record] : ledger_.done()) {
    recorded.push_back(chunk);
    if (record.sum > 0 || job_.plan->cost(chunk) > 0) telling.push_back(chunk);
  }
  Chunks chunks = size >= telling.size() ? recorded : sampleOf(telling, size, seed);
  chunks.insert(chunks.end(), ledger_.disputed().begin(), ledger_.disputed().end());
  return chunks;
}

void Audit::check(const Chunks& chunks, const Resources& resources,
                  const std::function<void(const TaskResult&)>& onTask,
                  const std::function<void(const Finding&)>& onFinding) const {
  const auto compare = [&](const ChunkResult& result) {
    Finding finding{result.chunk, result.tally.solutions, std::nullopt};
    for (const Count recorded : sums_.at(result.chunk)) {
      if (recorded != finding.sum) finding.differing = recorded;
    }
    onFinding(finding);
  };
  solveChunks(*job_.plan, eachOf(chunks), resources, {onTask, compare}, {});
}

}  // namespace nqueens
