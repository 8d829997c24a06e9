#include "parallel/cli/report/report.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <numeric>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/board/published.h"
#include "parallel/cli/console/console.h"
#include "parallel/cli/report/html.h"
#include "parallel/cli/report/plot.h"
#include "parallel/cli/report/sha256.h"
#include "parallel/system/clock.h"

namespace nqueens::cli {
namespace {

constexpr const char* kStyle = R"(
body { font: 16px/1.5 system-ui, sans-serif; max-width: 50rem; margin: 2rem auto; padding: 0 1rem; color: #1a1a1a; background: #fff; }
h1 { font-size: 1.8rem; overflow-wrap: anywhere; }
h2 { font-size: 1.2rem; margin-top: 2rem; border-bottom: 1px solid #ccc; }
table { border-collapse: collapse; margin: 1rem 0; display: block; overflow-x: auto; }
th, td { text-align: left; vertical-align: top; padding: 0.2rem 1.2rem 0.2rem 0; border-bottom: 1px solid #eee; }
code, pre { font: 0.85rem/1.5 ui-monospace, monospace; overflow-wrap: anywhere; }
pre { background: #f5f5f5; padding: 0.6rem; white-space: pre-wrap; }
svg { width: 100%; font-size: 13px; }
.grid { stroke: #ddd; }
.curve { stroke: #1760a5; stroke-width: 2; fill: none; }
footer { margin-top: 2rem; font-size: 0.85rem; color: #555; }
)";

// A reader has the files in one folder, so their paths are left out. It is quoted for a shell if need be.
std::string fileWord(const std::string& path) {
  const std::string name = std::filesystem::path(path).filename();
  const auto isPlain = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '.' || c == '-' || c == '_';
  };
  std::string word = name.starts_with('-') ? "./" : "";
  for (const char c : name) word += c == '\'' ? R"('\'')" : std::string(1, c);
  return std::ranges::all_of(name, isPlain) ? word : "'" + word + "'";
}

// A command that counts a repeated chunk once, and tests no checksum.
std::string plainSum(const std::string& files) {
  return R"(grep -ho '^{"chunk":[0-9]*,"sum":"[0-9]*"' )" + files + " | sort -u |\n" +
         R"py(  python3 -c 'print(sum(int(line.split(chr(34))[5]) for line in open(0)))')py";
}

std::string orNotRecorded(const std::string& text) {
  return text.empty() ? "not recorded" : html::escaped(text);
}

class Report {
 public:
  Report(const Journals& journals, const Result& result, const std::vector<Journals::Source>& published)
      : header_(journals.header),
        ledger_(journals.ledger),
        result_(result),
        published_(published),
        n_(header_.puzzle.size()),
        costs_(costsOf(*jobOf(header_).plan)),
        cost_(std::max(1.0, std::accumulate(costs_.begin(), costs_.end(), 0.0))) {
    for (const auto& [chunk, record] : ledger_.done()) {
      if (record.time) advances_.push_back({*record.time, costs_[chunk] / cost_});
    }
    std::ranges::sort(advances_, {}, &Advance::time);
    if (!advances_.empty()) start_ = advances_.front().time;
    for (const Start& start : ledger_.starts()) start_ = std::min(start_, start.time);
  }

  [[nodiscard]] std::string page() const {
    const std::string title =
        header_.puzzle.isEmptyBoard()
            ? fmt::format("Q({}) = {}", n_, toString(result_.count))
            : fmt::format("{0} solutions of a {1} &times; {1} board", toString(result_.count), n_);
    return fmt::format(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<title>{0}</title>\n<style>{1}</style>\n<h1>{0}</h1>\n{2}<footer>Written by {3}, at "
        "{4}.</footer>\n</html>\n",
        title, kStyle, summary() + progress() + machines() + audits() + evidence(), html::escaped(ownBuild()),
        formatTime(unixSeconds()));
  }

 private:
  [[nodiscard]] std::string problem() const {
    const std::string task = fmt::format(
        "The number of ways to place {0} queens on a {0} &times; {0} board so that no two attack each other",
        n_);
    if (header_.puzzle.isEmptyBoard()) return html::block("p", task + " (OEIS A000170).");
    if (header_.puzzle.frame()) {
      return html::block("p", task + fmt::format(", where {} of them are given. The journal's first line has "
                                                 "the squares that are left to the others.",
                                                 n_ - header_.puzzle.problem().size()));
    }
    std::string grid;
    for (int row = 0; row < n_; ++row, grid += '\n') {
      for (int column = 0; column < n_; ++column)
        grid += (header_.puzzle.problem().open(row) >> column & 1) != 0 ? '.' : 'x';
    }
    return html::block("p", task + ", and none stands on a square marked x.") + html::block("pre", grid);
  }

  [[nodiscard]] std::string summary() const {
    const double seconds = ledger_.cpuSeconds(allChunks(header_.chunks));
    std::vector<html::Row> rows = {{"Total", toString(result_.count)}};
    if (result_.unique) rows.push_back({"Up to the board's symmetries", toString(*result_.unique)});
    if (header_.puzzle.isEmptyBoard()) {
      rows.push_back({"Published value",
                      publishedCount(n_) == result_.count ? "the same" : "none is known to this program"});
    }
    rows.push_back(
        {"Plan", fmt::format("{}, in {}", html::code(header_.plan), counted(header_.chunks, "chunk"))});
    rows.push_back({"Method", html::code(header_.method)});
    rows.push_back(
        {"Core-hours", fmt::format("{} ({} of CPU time)", formatHours(seconds), formatDuration(seconds))});
    if (!advances_.empty()) {
      const double end = advances_.back().time;
      rows.push_back({"Begun", formatTime(start_)});
      rows.push_back(
          {"Finished", fmt::format("{}, after {} and {}", formatTime(end), formatDuration(end - start_),
                                   counted(ledger_.starts().size(), "run"))});
    }
    return problem() + html::table({}, rows) +
           html::block(
               "p",
               "The plan cuts the count into chunks, whose sums add up to the total. The core-hours count "
               "each "
               "chunk once. They leave out audits, repeats, and work that was lost when a run was stopped.");
  }

  [[nodiscard]] std::string progress() const {
    std::string section = html::block("h2", "Progress");
    if (!advances_.empty()) {
      section +=
          progressPlot(start_, advances_) +
          html::block(
              "p",
              "The share of the work in finished chunks, each weighed by the cost that the plan foresees.");
    }
    if (const std::size_t untimed = header_.chunks - advances_.size(); untimed > 0) {
      section += html::block(
          "p", fmt::format("{} of the chunks come from journals of version 1, which have no dates or builds. "
                           "They are left out of the dates and the plot. The first journal was begun by {}.",
                           untimed, html::escaped(header_.build)));
    }
    return section;
  }

  [[nodiscard]] std::string machines() const {
    return html::block("h2", "Hosts, builds and instruction sets") +
           html::block("p", "A chunk that was resumed elsewhere stands in several rows.") +
           effortsBy("Build", &Effort::build) + effortsBy("Instruction set", &Effort::isa) +
           effortsBy("Host", &Effort::host);
  }

  [[nodiscard]] std::string effortsBy(const std::string& head, std::string Effort::*field) const {
    std::map<std::string, std::pair<std::set<ChunkId>, double>> totals;
    for (const auto& [chunk, record] : ledger_.done()) {
      for (const Effort& effort : record.efforts) {
        auto& [chunks, seconds] = totals[effort.*field];
        chunks.insert(chunk);
        seconds += effort.cpuSeconds;
      }
    }
    std::vector<html::Row> rows;
    rows.reserve(totals.size());
    for (const auto& [name, total] : totals) {
      rows.push_back({orNotRecorded(name), std::to_string(total.first.size()), formatHours(total.second)});
    }
    return html::table({head, "Chunks", "Core-hours"}, rows);
  }

  // A merge has no total where an audit differs, so all of these agree.
  [[nodiscard]] std::string audits() const {
    const auto where = [](const Record& record) {
      std::set<std::string> places;
      for (const Effort& effort : record.efforts)
        places.insert(html::escaped(effort.host + ", " + effort.isa));
      return fmt::format("{}", fmt::join(places, "<br>"));
    };
    std::set<ChunkId> chunks;
    std::set<std::string> builds;
    double cost = 0;
    std::vector<html::Row> rows;
    for (const auto& [chunk, audit] : ledger_.audits()) {
      if (chunks.insert(chunk).second) cost += costs_[chunk];
      builds.insert(orNotRecorded(audit.efforts.back().build));
      rows.push_back({std::to_string(chunk), toString(audit.sum), where(ledger_.done().at(chunk)),
                      where(audit), audit.time ? formatTime(*audit.time) : orNotRecorded("")});
    }
    const std::string head = html::block("h2", "Audits");
    if (rows.empty()) return head + html::block("p", "No audit was kept with these journals.");
    return head +
           html::block(
               "p",
               fmt::format("{} of the {} chunks, with {:.3g}% of the work, were solved again from the start, "
                           "by {}. Each gave the same sum.",
                           chunks.size(), header_.chunks, 100 * cost / cost_, fmt::join(builds, " and "))) +
           html::table({"Chunk", "Sum", "Counted on", "Audited on", "Audited at"}, rows);
  }

  [[nodiscard]] std::string evidence() const {
    std::vector<html::Row> rows;
    std::vector<std::string> names;
    for (const Journals::Source& file : published_) {
      rows.push_back({html::code(names.emplace_back(fileWord(file.path))), std::to_string(file.text.size()),
                      html::code(sha256(file.text).value_or("not computed: the machine lacked OpenSSL"))});
    }
    const std::string files = join(names, " ");
    const auto step = [](const std::string& what, const std::string& command) {
      return html::block("p", what) + html::block("pre", html::escaped(command));
    };
    const std::string total = toString(result_.count);
    std::string section =
        html::block("h2", "Check it yourself") +
        html::block("p", "The journal has a line for each chunk, with its sum.") +
        html::table({"Journal", "Bytes", "SHA-256"}, rows) +
        step("See that you have the same journal:", "sha256sum " + files) +
        step("Test its lines' checksums, and that it has every chunk. This prints " + total + ":",
             "nqueens merge " + files) +
        step("Add it up without nqueens, to the same number:", plainSum(files)) +
        step("Solve chunks of your own random choice again, and compare:",
             "nqueens audit " + files + " --sample 10");
    if (!header_.puzzle.isEmptyBoard()) return section;
    const Record& quick = cheapestChunk();
    return section +
           step(fmt::format("Solve a chunk without the journal. This one took {} of CPU time, and gives {}:",
                            formatDuration(quick.cpuSeconds()), toString(quick.sum)),
                fmt::format("nqueens count {} --plan {} --chunks {}", n_, header_.plan, quick.chunk)) +
           (header_.method == "colour" && header_.plan != "colour-v1"
                ? step("Count it all again, by a plan that adds up different terms:",
                       fmt::format("nqueens count {} --plan colour-v1 --journal again.journal", n_))
                : "");
  }

  // Of those that have solutions, if any has.
  [[nodiscard]] const Record& cheapestChunk() const {
    const auto price = [](const auto& entry) {
      return std::pair(entry.second.sum == 0, entry.second.cpuSeconds());
    };
    return std::ranges::min_element(ledger_.done(), {}, price)->second;
  }

  const JournalHeader& header_;
  const Ledger& ledger_;
  const Result& result_;
  const std::vector<Journals::Source>& published_;
  const int n_;
  const std::vector<double> costs_;
  const double cost_;
  std::vector<Advance> advances_;  // of the chunks that have a time
  double start_ = 0;
};

}  // namespace

std::string reportPage(const Journals& journals, const Result& result,
                       const std::vector<Journals::Source>& published) {
  return Report(journals, result, published).page();
}

}  // namespace nqueens::cli
