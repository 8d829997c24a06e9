#include "parallel/journal/format.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/formats/read/text_reader.h"
#include "nqueens/error.h"

namespace nqueens {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view kHeaderStart = R"({"format":"nqueens-journal","version":)";
constexpr std::size_t kSealBytes = std::string_view(R"(,"crc":"01234567"})").size();

// CRC-32 as in zlib. It catches every change within 4 adjacent bytes.
std::uint32_t crc32(std::string_view bytes, std::uint32_t crc = 0) {
  static constexpr auto kTable = [] {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
      table[byte] = byte;
      for (int i = 0; i < 8; ++i) table[byte] = table[byte] >> 1 ^ (table[byte] & 1) * 0xedb88320;
    }
    return table;
  }();
  crc = ~crc;
  for (const unsigned char byte : bytes) crc = crc >> 8 ^ kTable[(crc ^ byte) & 0xff];
  return ~crc;
}

std::string sealOf(std::string_view body, std::uint32_t seed) {
  return fmt::format(R"(,"crc":"{:08x}"}})", crc32(body, seed));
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
  for (int row = 0; row < problem.size(); ++row) rows[row] = fmt::format("{:x}", problem.open(row));
  return rows;
}

// A record's checksum also covers what its chunk means, so lines from another count are never taken.
std::uint32_t seedOf(const JournalHeader& header) {
  return crc32(header.plan + " " + join(rowsOf(header.problem), ",") + " ");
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

}  // namespace

bool sameWork(const JournalHeader& a, const JournalHeader& b) {
  return a.problem == b.problem && a.plan == b.plan && a.chunks == b.chunks;
}

std::string describe(const JournalHeader& header) {
  return fmt::format("n = {}{}, plan {}", header.problem.size(),
                     header.problem.isEmptyBoard() ? "" : " with closed squares", header.plan);
}

void Ledger::add(const Record& record) {
  cpuSeconds_ += record.cpuSeconds;
  if (std::ranges::binary_search(disputed_, record.chunk)) return;
  const auto entry = done_.try_emplace(record.chunk, record).first;
  if (entry->second.sum == record.sum) return;
  done_.erase(entry);
  disputed_.insert(std::ranges::lower_bound(disputed_, record.chunk), record.chunk);
}

std::vector<ChunkId> Ledger::missing(const std::vector<ChunkId>& wanted) const {
  std::vector<ChunkId> chunks;
  std::ranges::copy_if(wanted, std::back_inserter(chunks), [&](ChunkId chunk) {
    return !done_.contains(chunk) && !std::ranges::binary_search(disputed_, chunk);
  });
  return chunks;
}

Tally Ledger::tally(const std::vector<ChunkId>& chunks) const {
  Tally tally;
  for (const ChunkId chunk : chunks) {
    const auto found = done_.find(chunk);
    if (found != done_.end()) tally += {found->second.sum, found->second.nodes.value_or(0)};
  }
  return tally;
}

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
  try {
    const Json json = unseal(trim(line), seedOf(header));
    Record record{.chunk = json.at("chunk"),
                  .sum = parseDecimal(json.at("sum").get<std::string>()).value(),
                  .nodes = parseDecimal(json.value("nodes", "")),
                  .cpuSeconds = json.at("cpu_seconds"),
                  .host = json.at("host"),
                  .isa = json.at("isa")};
    if (record.chunk < header.chunks) return record;
  } catch (const std::exception&) {  // a wrong checksum, or a field that is missing or of the wrong type
  }
  return std::nullopt;
}

std::optional<JournalContents> parseJournal(std::string_view text) {
  std::optional<JournalContents> contents;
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
    } else if (const auto record = parseRecordLine(contents->header, line)) {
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

std::vector<Record> parseCheckpoint(std::string_view text, ChunkId chunks) {
  std::vector<Record> records;
  TextReader reader(fromMemory(text));
  while (const auto line = reader.next()) {
    const auto fields = words(*line, " \t");
    if (fields.empty() || fields[0].starts_with('#')) continue;
    const bool shaped = fields.size() == 4 && lowerCase(fields[3]) == "ok";
    const auto number = [&](std::size_t i) {
      const std::optional<Count> value = shaped ? parseDecimal(fields[i]) : std::nullopt;
      if (!value) {
        failAtLine(reader.line(), "expected 'chunk sum milliseconds ok', but found " + quote(*line));
      }
      return *value;
    };
    if (number(0) >= chunks) failAtLine(reader.line(), fmt::format("chunks go from 0 to {}", chunks - 1));
    records.push_back({.chunk = static_cast<ChunkId>(number(0)),
                       .sum = number(1),
                       .cpuSeconds = static_cast<double>(number(2)) / 1000});
  }
  return records;
}

}  // namespace nqueens
