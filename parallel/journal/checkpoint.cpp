#include "parallel/journal/checkpoint.h"

#include "core/base/text.h"
#include "core/formats/read/text_reader.h"

namespace nqueens {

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
    if (number(0) >= chunks) failAtLine(reader.line(), "chunks go from 0 to " + std::to_string(chunks - 1));
    records.push_back({.chunk = static_cast<ChunkId>(number(0)),
                       .sum = number(1),
                       .cpuSeconds = static_cast<double>(number(2)) / 1000});
  }
  return records;
}

}  // namespace nqueens
