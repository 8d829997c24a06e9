// The two roles in an MPI count, and what passes between them. Both solve chunks on all their threads.
#pragma once

#include <algorithm>
#include <string>

#include "core/base/text.h"
#include "parallel/cli/commands/commands.h"
#include "parallel/cli/mpi/link.h"
#include "parallel/journal/format.h"

namespace nqueens::cli {

// Rank 0's Executor: hands out chunks as the others ask, and collects their records.
int coordinate(Link& link, const Execution& execution);

// Any other rank's part in the job that `header` describes. It sends its errors to rank 0.
void work(Link& link, const std::string& header, const std::function<Resources()>& resources);

// A bundle is the chunks that a rank is given at one time. Its text is a line that lists them, and then a
// journal's line for each portion of them that is already solved.
inline std::string bundleText(const JournalHeader& header, const Assignments& bundle) {
  Chunks chunks;
  std::string portions;
  for (const auto& [chunk, solved, tally] : bundle) {
    chunks.push_back(chunk);
    if (solved.size() > 0) portions += recordLine(header, {chunk, tally.solutions, tally.nodes, solved});
  }
  return formatChunks(chunks) + "\n" + portions;
}

inline Assignments parseBundle(const JournalHeader& header, std::string_view text) {
  const std::vector<std::string_view> lines = words(text, "\n");
  if (lines.empty()) return {};
  Assignments bundle = fromScratch(parseChunks(lines[0], header.chunks));
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const Record portion = parseRecordLine(header, lines[i]).value();
    *std::ranges::find(bundle, portion.chunk, &Assignment::chunk) = assignmentAfter(portion);
  }
  return bundle;
}

}  // namespace nqueens::cli
