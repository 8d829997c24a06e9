#include "parallel/schedule/trace.h"

#include <fcntl.h>
#include <fmt/format.h>

#include "parallel/system/machine.h"

namespace nqueens {

TraceWriter::TraceWriter(const std::string& path)
    : file_(path, O_WRONLY | O_CREAT | O_TRUNC), buffer_(R"({"traceEvents":[)"), start_(wallSeconds()) {}

void TraceWriter::beginCount(const std::string& title) {
  if (counts_++ > 0) buffer_ += ',';
  buffer_ += fmt::format(
      "\n"
      R"({{"name":"process_name","ph":"M","pid":{},"args":{{"name":"{}"}}}})",
      counts_, title);
}

void TraceWriter::add(const PieceResult& piece) {
  constexpr std::size_t kBufferBytes = 1 << 16;
  // Both ends are rounded before they are subtracted, so that neighbours on a track never overlap.
  const auto nanoseconds = [&](double time) { return static_cast<std::uint64_t>((time - start_) * 1e9); };
  const std::uint64_t start = nanoseconds(piece.start);
  const std::uint64_t duration = nanoseconds(piece.end) - start;
  buffer_ += fmt::format(
      ",\n"
      R"({{"name":"chunk {}","ph":"X","pid":{},"tid":{},"ts":{}.{:03},"dur":{}.{:03},"args":{{"piece":{}}}}})",
      piece.chunk, counts_, piece.thread, start / 1000, start % 1000, duration / 1000, duration % 1000,
      piece.piece);
  if (buffer_.size() < kBufferBytes) return;
  file_.write(buffer_);
  buffer_.clear();
}

void TraceWriter::close() { file_.write(buffer_ + "\n]}\n"); }

}  // namespace nqueens
