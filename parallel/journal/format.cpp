#include "parallel/journal/format.h"

#include <algorithm>
#include <cinttypes>
#include <cmath>
#include <cstdio>
#include <utility>
#include <variant>

#include <nlohmann/json.hpp>
#include <zlib.h>

#include "core/base/text.h"
#include "nqueens/error.h"
#include "nqueens/journal.h"

namespace nqueens {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view kHeaderStart = R"({"format":"nqueens-journal","version":)";
constexpr std::size_t kSealBytes = std::string_view(R"(,"crc":"01234567"})").size();

// This checksum catches every change within 4 adjacent bytes.
std::uint32_t checksum(std::string_view bytes, std::uint32_t seed = 0) {
  return crc32_z(seed, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

std::string hexadecimal(std::uint64_t number, int leastDigits) {
  char digits[17];
  std::snprintf(digits, sizeof digits, "%0*" PRIx64, leastDigits, number);
  return digits;
}

std::string sealOf(std::string_view body, std::uint32_t seed) {
  return R"(,"crc":")" + hexadecimal(checksum(body, seed), 8) + R"("})";
}

std::string seal(const Json& object, std::uint32_t seed) {
  std::string body = object.dump(-1, ' ', true, Json::error_handler_t::replace);
  body.pop_back();
  return body + sealOf(body, seed) + "\n";
}

// Whether the line ends as a whole one does, be its checksum right or wrong.
bool hasSeal(std::string_view line) {
  return line.size() >= kSealBytes && line.substr(line.size() - kSealBytes).starts_with(R"(,"crc":")");
}

// The answer is no object if the checksum is wrong.
Json unseal(std::string_view line, std::uint32_t seed) {
  if (line.size() < kSealBytes || !line.ends_with(sealOf(line.substr(0, line.size() - kSealBytes), seed))) {
    return {};
  }
  return Json::parse(line, nullptr, false);
}

// Each row's open squares in hexadecimal.
std::vector<std::string> rowsOf(const Problem& problem) {
  std::vector<std::string> rows(problem.size());
  for (int row = 0; row < problem.size(); ++row) rows[row] = hexadecimal(problem.open(row), 1);
  return rows;
}

Puzzle boardFrom(const Json& json) {
  const int n = json.at("n");
  if (!json.contains("open")) return Problem(n);
  std::vector<std::uint64_t> rows;
  for (const Json& row : json["open"]) rows.push_back(std::stoull(row.get<std::string>(), nullptr, 16));
  if (n <= Problem::kMaxSize) return Problem::fromRows(rows);
  return {Problem::fromRows(rows),
          {n, json.at("rows"), json.at("columns"), json.at("symmetries").get<unsigned>()}};
}

JournalHeader parseHeader(std::string_view line) {
  if (!line.starts_with(kHeaderStart)) throw InvalidInput("it is not an nqueens journal");
  const std::string_view rest = line.substr(kHeaderStart.size());
  const std::optional<Count> version = parseDecimal(rest.substr(0, rest.find_first_of(",}")));
  if (version > kJournalVersion) {
    throw InvalidInput("it has journal format " + toString(*version) + ", and this program reads up to " +
                       std::to_string(kJournalVersion) + "; use a newer nqueens");
  }
  try {
    const Json json = unseal(line, 0);
    const Turn turn =
        json.contains("symmetric") ? parseTurn(json["symmetric"].get<std::string>()) : Turn::kNone;
    JournalHeader header{.puzzle = boardFrom(json).unchangedBy(turn),
                         .method = json.at("method"),
                         .plan = json.at("plan"),
                         .chunks = json.at("chunks"),
                         .build = json.at("build")};
    if (json.contains("classes_by")) header.puzzle.setSymmetries(json["classes_by"].get<unsigned>());
    if (json.contains("cuts")) header.cuts = std::stoull(json["cuts"].get<std::string>(), nullptr, 16);
    if (json.contains("split_depth")) header.splitDepth = json["split_depth"].get<int>();
    return header;
  } catch (const std::exception&) {
    throw InvalidInput(
        "its first line, the header, is damaged; copy that line from a new journal of the same count");
  }
}

double toMillionths(double number) { return std::round(number * 1e6) / 1e6; }

// The names of a record's chunk and sum tell its kind.
struct RecordKeys {
  const char* chunk;
  const char* sum;
};

RecordKeys keysOf(const Record& record) {
  if (record.portion) return {"portion_of", "so_far"};
  return record.isAudit ? RecordKeys{"audit_of", "found"} : RecordKeys{"chunk", "sum"};
}

Json toJson(const Effort& effort) {
  Json json = {{"cpu_seconds", toMillionths(effort.cpuSeconds)}, {"host", effort.host}, {"isa", effort.isa}};
  if (!effort.cpu.empty()) json["cpu"] = effort.cpu;
  if (!effort.build.empty()) json["build"] = effort.build;
  return json;
}

Json toJson(const Record& record) {
  const RecordKeys keys = keysOf(record);
  Json json = {{keys.chunk, record.chunk}, {keys.sum, toString(record.sum)}};
  if (record.nodes) json["nodes"] = toString(*record.nodes);
  if (record.portion) {
    json["pieces"] = record.portion->ranges;
    json["of"] = record.portion->of;
    json["fraction"] = toMillionths(record.portion->fraction);
    if (record.isAudit) json["audit"] = true;
  }
  if (record.claim) {
    json["recorded"] = toString(record.claim->sum);
    if (!record.claim->program.empty()) json["by"] = record.claim->program;
  }
  if (record.seed) json["seed"] = std::to_string(*record.seed);
  Effort all = record.efforts.back();
  all.cpuSeconds = record.cpuSeconds();
  json.update(toJson(all));
  if (record.time) json["time"] = *record.time;
  for (std::size_t i = 0; i + 1 < record.efforts.size(); ++i)
    json["earlier"].push_back(toJson(record.efforts[i]));
  return json;
}

Json toJson(const Start& start) {
  Json json = {{"start", start.time}};
  if (start.scope.shards > 0) json.update({{"shard", start.scope.shard}, {"of", start.scope.shards}});
  if (!start.scope.chunks.empty()) json["chunks"] = start.scope.chunks;
  json["cpu_seconds"] = toMillionths(start.cpuSeconds);
  if (start.shortage)
    json["shortage"] = {start.shortage->threads, start.shortage->of, start.shortage->enough};
  return json;
}

Json toJson(const Settlement& settlement) {
  return {{"settled", settlement.chunk},
          {"as", toString(settlement.sum)},
          {"overrules", settlement.overrules},
          {"time", settlement.time}};
}

// The functions up to parseLine throw where a field is missing, of the wrong type or out of range.

void require(bool condition) {
  if (!condition) throw std::out_of_range("a journal's field");
}

Count decimalFrom(const Json& json) { return parseDecimal(json.get<std::string>()).value(); }

Effort effortFrom(const Json& json) {
  return {json.at("host"), json.at("isa"), json.value("build", ""), json.at("cpu_seconds"),
          json.value("cpu", "")};
}

Portion portionFrom(const Json& json) {
  Portion portion{json.at("pieces"), json.at("of"), json.at("fraction")};
  std::uint32_t next = 0;
  for (const auto& [first, last] : portion.ranges) {
    require(next <= first && first <= last && last < portion.of);
    next = last + 1;
  }
  require(portion.size() > 0 && portion.size() < portion.of && portion.fraction >= 0 &&
          portion.fraction <= 1);
  return portion;
}

Record recordFrom(const Json& json, ChunkId chunks) {
  Record record{.nodes = parseDecimal(json.value("nodes", "")),
                .isAudit = json.contains("audit_of") || json.contains("audit"),
                .efforts = {effortFrom(json)}};
  if (json.contains("portion_of")) record.portion = portionFrom(json);
  const RecordKeys keys = keysOf(record);
  record.chunk = json.at(keys.chunk);
  record.sum = decimalFrom(json.at(keys.sum));
  require(record.chunk < chunks);
  if (json.contains("time")) record.time = json["time"].get<double>();
  if (json.contains("recorded")) record.claim = {decimalFrom(json["recorded"]), json.value("by", "")};
  if (json.contains("seed")) record.seed = decimalFrom(json["seed"]);
  for (const Json& earlier : json.value("earlier", Json::array())) {
    const double seconds = record.efforts.insert(record.efforts.end() - 1, effortFrom(earlier))->cpuSeconds;
    record.efforts.back().cpuSeconds -= seconds;
  }
  return record;
}

Start startFrom(const Json& json, ChunkId chunks) {
  const Scope scope{json.value("of", 0U), json.value("shard", 0U), json.value("chunks", "")};
  require(scope.shard <= scope.shards && scope.shards <= Shard::kMost &&
          (scope.shard > 0 || scope.shards == 0));
  if (!scope.chunks.empty()) parseChunks(scope.chunks, chunks);
  Start start{scope, json.at("start"), json.at("cpu_seconds")};
  if (const auto found = json.find("shortage"); found != json.end())
    start.shortage = {found->at(0), found->at(1), found->at(2)};
  return start;
}

Settlement settlementFrom(const Json& json, ChunkId chunks) {
  require(json.at("settled") < chunks);
  return {json.at("settled"), decimalFrom(json.at("as")), json.at("overrules"), json.at("time")};
}

// std::monostate stands for a damaged line.
using Entry = std::variant<std::monostate, Record, Start, Settlement>;

Entry parseLine(std::string_view line, std::uint32_t seed, ChunkId chunks) {
  const Json json = unseal(trim(line), seed);
  if (!json.is_object()) return {};
  try {
    if (json.contains("settled")) return settlementFrom(json, chunks);
    return json.contains("start") ? Entry(startFrom(json, chunks)) : Entry(recordFrom(json, chunks));
  } catch (const std::exception&) {
    return {};
  }
}

// `recordLines` gets each record's line, with its newline.
std::optional<JournalContents> parseLines(std::string_view text, std::vector<std::string_view>& recordLines) {
  std::optional<JournalContents> contents;
  std::uint32_t seed = 0;
  std::size_t number = 0;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    const std::size_t newline = text.find('\n', at);
    const bool torn = newline == std::string_view::npos;
    end = torn ? text.size() : newline + 1;
    ++number;
    std::string_view line = trim(text.substr(at, end - at));
    if (line.starts_with("\xef\xbb\xbf")) line.remove_prefix(3);
    if (line.empty()) continue;

    if (!contents) {
      const bool startsAsHeader = line.starts_with(kHeaderStart) || kHeaderStart.starts_with(line);
      if (torn && startsAsHeader && line.find('}') == std::string_view::npos) return std::nullopt;
      contents = {parseHeader(line)};
      seed = seedOf(contents->header);
    } else if (Entry entry = parseLine(line, seed, contents->header.chunks);
               Record* const record = std::get_if<Record>(&entry)) {
      if (record->portion) contents->portionBytes += end - at;
      contents->records.push_back(std::move(*record));
      recordLines.push_back(text.substr(at, end - at));
    } else if (const Start* const start = std::get_if<Start>(&entry)) {
      contents->starts.push_back(*start);
    } else if (const Settlement* const settlement = std::get_if<Settlement>(&entry)) {
      contents->settlements.push_back(*settlement);
    } else if (torn && !hasSeal(line)) {
      break;
    } else {
      // Where two journals were joined end to end, the second's chunks must mean the same.
      if (unseal(line, 0).contains("format") && !sameWork(parseHeader(line), contents->header))
        throw InvalidInput("line " + std::to_string(number) +
                           " begins the journal of another count; keep the two apart");
      contents->damagedLines.push_back({number, std::string(line)});
    }
    contents->wholeBytes = end;
  }
  return contents;
}

}  // namespace

std::uint32_t seedOf(const JournalHeader& header) {
  std::string meaning = header.plan + " " + join(rowsOf(header.puzzle.problem()), ",") + " ";
  if (const auto& frame = header.puzzle.frame())
    meaning += Json(frame->rows).dump() + Json(frame->columns).dump();
  if (header.puzzle.turn() != Turn::kNone) meaning += nameOf(header.puzzle.turn());
  return checksum(meaning);
}

std::string headerLine(const JournalHeader& header) {
  const bool isSymmetric = header.puzzle.turn() != Turn::kNone;
  Json json = {{"format", "nqueens-journal"}, {"version", kJournalVersion}, {"n", header.puzzle.size()}};
  if (isSymmetric) json["symmetric"] = nameOf(header.puzzle.turn());
  if (!header.puzzle.isEmptyBoard()) json["open"] = rowsOf(header.puzzle.problem());
  if (const auto& frame = header.puzzle.frame()) {
    json["rows"] = frame->rows;
    json["columns"] = frame->columns;
    json["symmetries"] = frame->symmetries.to_ulong();
  }
  if (isSymmetric) json["classes_by"] = header.puzzle.symmetries().to_ulong();
  json["method"] = header.method;
  if (header.splitDepth) json["split_depth"] = *header.splitDepth;
  json["plan"] = header.plan;
  json["chunks"] = header.chunks;
  if (header.cuts) json["cuts"] = hexadecimal(*header.cuts, 16);
  json["build"] = header.build;
  return seal(json, 0);
}

std::string recordLine(const JournalHeader& header, const Record& record) {
  return seal(toJson(record), seedOf(header));
}

std::string startLine(const JournalHeader& header, const Start& start) {
  return seal(toJson(start), seedOf(header));
}

std::optional<Record> parseRecordLine(const JournalHeader& header, std::string_view line) {
  const Entry entry = parseLine(line, seedOf(header), header.chunks);
  const Record* const record = std::get_if<Record>(&entry);
  return record != nullptr ? std::optional(*record) : std::nullopt;
}

std::optional<JournalContents> parseJournal(std::string_view text) {
  std::vector<std::string_view> unused;
  return parseLines(text, unused);
}

std::string withoutOldPortions(std::string_view text) {
  std::vector<std::string_view> lines;
  const std::vector<Record> records = parseLines(text, lines).value_or(JournalContents{}).records;
  Ledger ledger;
  for (const Record& record : records) ledger.add(record);
  std::string kept;
  const char* from = text.data();
  for (std::size_t i = 0; i < records.size(); ++i) {
    const Record& record = records[i];
    const auto& portions = record.isAudit ? ledger.auditPortions() : ledger.portions();
    const auto standing = portions.find(record.chunk);
    if (!record.portion || (standing != portions.end() && standing->second.portion == record.portion))
      continue;
    kept.append(from, lines[i].data());
    from = lines[i].data() + lines[i].size();
  }
  return kept.append(from, text.data() + text.size());
}

std::string journalText(const JournalHeader& header, const Ledger& ledger) {
  const std::uint32_t seed = seedOf(header);
  std::string text = headerLine(header);
  const auto add = [&](const auto& entry) { text += seal(toJson(entry), seed); };
  std::ranges::for_each(ledger.starts(), add);
  for (const auto& [chunk, records] : ledger.records()) {
    bool isCounted = false;
    for (const Record& record : records) {
      if (record.isAudit || !std::exchange(isCounted, true) || ledger.isContested(chunk)) add(record);
    }
  }
  std::ranges::for_each(ledger.furtherClaims(), add);
  std::ranges::for_each(ledger.settlements(), add);
  for (const auto* portions : {&ledger.portions(), &ledger.auditPortions()}) {
    for (const auto& [chunk, record] : *portions) add(record);
  }
  for (const std::string& line : ledger.damagedLines()) text += line + "\n";
  return text;
}

}  // namespace nqueens
