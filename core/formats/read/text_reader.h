// Reads text as people save it: UTF-8 or UTF-16, with any line ends. It drops a terminal's colours.
#pragma once

#include <functional>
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
  explicit TextReader(ByteSource source) : source_(std::move(source)) {}

  // The text up to the next line end, which is dropped, or up to and including one of `alsoAfter`. It is
  // UTF-8, and valid until the next call. Throws InvalidInput on binary data.
  std::optional<std::string_view> next(std::string_view alsoAfter = {});

  [[nodiscard]] std::size_t line() const { return line_; }  // the line of that text, from 1
  [[nodiscard]] bool hasEndedLine() const { return atLineStart_; }

 private:
  bool isInEscape(char c);
  bool refill();
  void decode(const char* encoding);

  ByteSource source_;
  std::string start_;  // the first two bytes
  std::string raw_;    // the bytes that are not yet decoded
  std::string text_;   // the decoded text, which is used up to `at_`
  std::size_t at_ = 0;
  std::string piece_;
  std::size_t line_ = 0;
  bool atLineStart_ = true;
  bool afterReturn_ = false;
  bool ended_ = false;
  int escape_ = 0;  // 1 after ESC, and 2 after its bracket
};

}  // namespace nqueens
