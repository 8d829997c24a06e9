#include "parallel/journal/format.h"

#include <cinttypes>
#include <cmath>
#include <cstdio>

#include <nlohmann/json.hpp>
#include <zlib.h>

#include "core/base/text.h"
#include "nqueens/error.h"

namespace nqueens {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view kHeaderStart = R"({"format":"nqueens-journal","version":)";
constexpr std::size_t kSealBytes = std::string_view(R"(,"crc":"01234567"})").size();

// It catches every change within 4 adjacent bytes.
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

// Not an object if the checksum is wrong.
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

// A record's checksum also covers what its chunk means, so lines from another count are never taken.
std::uint32_t seedOf(const JournalHeader& header) {
  return checksum(header.plan + " " + join(rowsOf(header.problem), ",") + " ");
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
    JournalHeader header{.problem = Problem(json.at("n").get<int>()),
                         .method = json.at("method"),
                         .plan = json.at("plan"),
                         .chunks = json.at("chunks"),
                         .build = json.at("build")};
    if (json.contains("split_depth")) header.splitDepth = json["split_depth"].get<int>();
    if (json.contains("open")) {
      std::vector<std::uint64_t> rows;
      for (const Json& row : json["open"]) rows.push_back(std::stoull(row.get<std::string>(), nullptr, 16));
      header.problem = Problem::fromRows(rows);
    }
    return header;
  } catch (const std::exception&) {
    throw InvalidInput(
        "its first line, the header, is damaged; copy that line from a new journal of the same count");
  }
}

std::optional<Record> parseRecord(std::string_view line, std::uint32_t seed, ChunkId chunks) {
  const Json json = unseal(trim(line), seed);
  if (!json.is_object()) return std::nullopt;
  try {
    Record record{.chunk = json.at("chunk"),
                  .sum = parseDecimal(json.at("sum").get<std::string>()).value(),
                  .nodes = parseDecimal(json.value("nodes", "")),
                  .cpuSeconds = json.at("cpu_seconds"),
                  .host = json.at("host"),
                  .isa = json.at("isa")};
    if (record.chunk < chunks) return record;
  } catch (const std::exception&) {  // a field that is missing or of the wrong type
  }
  return std::nullopt;
}

}  // namespace

std::string headerLine(const JournalHeader& header) {
  Json json = {{"format", "nqueens-journal"}, {"version", kJournalVersion}, {"n", header.problem.size()}};
  if (!header.problem.isEmptyBoard()) json["open"] = rowsOf(header.problem);
  json["method"] = header.method;
  if (header.splitDepth) json["split_depth"] = *header.splitDepth;
  json["plan"] = header.plan;
  json["chunks"] = header.chunks;
  json["build"] = header.build;
  return seal(json, 0);
}

std::string recordLine(const JournalHeader& header, const Record& record) {
  Json json = {{"chunk", record.chunk}, {"sum", toString(record.sum)}};
  if (record.nodes) json["nodes"] = toString(*record.nodes);
  json["cpu_seconds"] = std::round(record.cpuSeconds * 1e6) / 1e6;
  json["host"] = record.host;
  json["isa"] = record.isa;
  return seal(json, seedOf(header));
}

std::optional<Record> parseRecordLine(const JournalHeader& header, std::string_view line) {
  return parseRecord(line, seedOf(header), header.chunks);
}

std::optional<JournalContents> parseJournal(std::string_view text) {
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
    } else if (const auto record = parseRecord(line, seed, contents->header.chunks)) {
      contents->records.push_back(*record);
    } else if (torn) {
      break;
    } else {
      contents->damagedLines.push_back(number);
    }
    contents->wholeBytes = end;
  }
  return contents;
}

}  // namespace nqueens
