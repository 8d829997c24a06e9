// The report's last section: the files, and the commands by which a reader checks them.

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>
#ifdef NQUEENS_HAS_OPENSSL
#include <openssl/sha.h>
#endif

#include "core/base/text.h"
#include "parallel/cli/console/console.h"
#include "parallel/cli/report/html.h"
#include "parallel/cli/report/report.h"

namespace nqueens::cli {
namespace {

namespace fs = std::filesystem;

// The way to a file from `folder`, quoted for a shell if need be. A link keeps its own name.
std::string fileWord(const fs::path& path, const fs::path& folder) {
  const std::string name =
      (fs::proximate(fs::absolute(path).parent_path(), folder) / path.filename()).lexically_normal();
  const auto isPlain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::ranges::count("./-_", c) > 0;
  };
  std::string word = name.starts_with('-') ? "./" : "";
  for (const char c : name) word += c == '\'' ? R"('\'')" : std::string(1, c);
  return std::ranges::all_of(name, isPlain) ? word : "'" + word + "'";
}

std::string sha256([[maybe_unused]] std::string_view bytes) {
#ifdef NQUEENS_HAS_OPENSSL
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  if (SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data()) != nullptr)
    return fmt::format("{:02x}", fmt::join(digest, ""));
#endif
  return "not computed, for lack of OpenSSL";
}

constexpr const char* kPlainSum = R"py(python3 - {files} <<'END'
import json, sys, zlib
sums, settled = {{}}, {{}}
for name in sys.argv[1:]:
    for line in open(name, "rb"):
        body, _, crc = line.strip().rpartition(b',"crc":')
        if crc == b'"%08x"}}' % zlib.crc32(body, {seed}):
            record = json.loads(line)
            if "chunk" in record:
                sums[record["chunk"]] = int(record["sum"])
            if "settled" in record:
                settled[record["settled"]] = int(record["as"])
print(sum({{**sums, **settled}}.values()))
END)py";

std::string step(const std::string& what, const std::string& command) {
  return html::block("p", what) + html::block("pre", html::escaped(command));
}

// Commands that need no journal. Only an empty board can be named without one.
std::string recountSteps(const Journals& journals, const fs::path& folder) {
  const JournalHeader& header = journals.header;
  if (!header.puzzle.hasEmptyBoard()) return "";
  const Turn turn = header.puzzle.turn();
  const std::string count =
      fmt::format("nqueens count {}{}", header.puzzle.size(),
                  turn == Turn::kNone ? "" : fmt::format(" --symmetric {}", nameOf(turn)));
  const auto price = [](const auto& entry) {
    return std::pair(entry.second->sum == 0, entry.second->cpuSeconds());
  };
  const Record& quick = *std::ranges::min_element(journals.ledger.done(), {}, price)->second;
  std::string steps =
      step(fmt::format("Solve a chunk without the journal. This one took {} of CPU time, and gives {}:",
                       formatDuration(quick.cpuSeconds()), toString(quick.sum)),
           fmt::format("{} --plan {} --chunks {}", count, header.plan, quick.chunk));
  if (header.method != "colour" || header.plan == "colour-v1") return steps;
  // A journal that exists would answer from its records, and count nothing.
  std::string journal = "again.journal";
  for (int number = 2; fs::exists(folder / journal); ++number)
    journal = fmt::format("again-{}.journal", number);
  return steps + step("Count it all again, by a plan that adds up different terms:",
                      count + " --plan colour-v1 --journal " + journal);
}

}  // namespace

std::string commandsSection(const Findings& findings, const fs::path& folder) {
  std::vector<html::Row> rows;
  std::vector<std::string> names;
  const auto list = [&](const Journals::Source& file) {
    rows.push_back({html::code(names.emplace_back(fileWord(file.path, folder))),
                    std::to_string(file.text.size()), html::code(sha256(file.text))});
  };
  findings.output ? list(*findings.output) : void(std::ranges::for_each(findings.journals.sources, list));
  const std::string files = join(names, " ");
  std::string citedSteps;
  for (const Citation& citation : findings.citations) {
    list(citation.journal.sources[0]);
    if (citation.total)
      citedSteps += step("Add up the second count. This prints " + toString(*citation.total) + ":",
                         "nqueens merge " + names.back());
  }
  return html::block("h2", "Check it yourself") +
         html::paragraph(
             "A journal has a line for each chunk, with its sum. The commands work in this page's folder.") +
         html::table({"Journal", "Bytes", "SHA-256"}, rows) +
         step("See that you have the same files:", "sha256sum " + join(names, " ")) +
         step("Test the lines' checksums, and that every chunk is there. This prints " +
                  toString(findings.result.count) + ":",
              "nqueens merge " + files) +
         step("Add it up without nqueens, to the same number:",
              fmt::format(fmt::runtime(kPlainSum), fmt::arg("files", files),
                          fmt::arg("seed", seedOf(findings.journals.header)))) +
         step("Solve chunks of your own random choice again, and compare:",
              "nqueens audit " + files + " --sample 10") +
         citedSteps + recountSteps(findings.journals, folder);
}

}  // namespace nqueens::cli
