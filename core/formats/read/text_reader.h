// Turns bytes into lines of UTF-8. The byte order mark names their encoding, and without one it is UTF-8.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>

#include <fmt/format.h>

#include "nqueens/error.h"

namespace nqueens {

// Fills some of the buffer and returns how much, or 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

// A source that reads `bytes`, which must outlive it.
ByteSource fromMemory(std::string_view bytes);

// Throws InvalidInput with the message "line 3: cause".
template <class... Values>
[[noreturn]] void failAtLine(std::size_t line, fmt::format_string<Values...> cause, Values&&... values) {
  throw InvalidInput(fmt::format("line {}: {}", line, fmt::format(cause, std::forward<Values>(values)...)));
}

class TextReader {
 public:
  explicit TextReader(ByteSource source);

  // The next line, without its end and without a terminal's colours. It is valid until the next call. A very
  // long line comes in pieces, each up to a ']', since JSON may be one endless line. Throws InvalidInput.
  std::optional<std::string_view> next();

  [[nodiscard]] std::size_t line() const { return line_; }  // the line of that text, from 1
  [[nodiscard]] bool hasEndedLine() const { return hasEndedLine_; }

 private:
  bool readBlock();
  bool refill();

  ByteSource source_;
  std::shared_ptr<void> converter_;
  std::string raw_;   // the bytes that are not yet decoded
  std::string text_;  // the decoded text, which is used up to `at_`
  std::size_t at_ = 0;
  std::string piece_;
  std::size_t line_ = 0;
  bool hasEndedLine_ = true;
  char lastEnd_ = 0;
};

}  // namespace nqueens
