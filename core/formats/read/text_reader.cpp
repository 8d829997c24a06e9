#include "core/formats/read/text_reader.h"

#include <algorithm>
#include <cerrno>
#include <utility>

#include <iconv.h>

namespace nqueens {
namespace {

constexpr std::size_t kBlockBytes = 1 << 16;
constexpr std::size_t kLongestLine = 1 << 27;  // the columns of a board of ten million rows fit

}  // namespace

ByteSource fromMemory(std::string_view bytes) {
  return [bytes](std::span<char> buffer) mutable {
    const std::size_t copied = bytes.copy(buffer.data(), buffer.size());
    bytes.remove_prefix(copied);
    return copied;
  };
}

std::optional<std::string_view> TextReader::next(std::string_view alsoAfter) {
  piece_.clear();
  const std::size_t line = line_ + (atLineStart_ ? 1 : 0);
  bool lineEnded = false;
  bool pieceEnded = false;
  while (!pieceEnded && (at_ < text_.size() || refill())) {
    const char c = text_[at_++];
    if ((std::exchange(afterReturn_, c == '\r') && c == '\n') || isInEscape(c)) continue;
    lineEnded = c == '\n' || c == '\r';
    pieceEnded = lineEnded || std::ranges::count(alsoAfter, c) > 0;
    if (lineEnded) break;
    if (static_cast<unsigned char>(c) < ' ' && c != '\t') failAtLine(line, "this is binary data, not text");
    if (piece_.size() == kLongestLine) failAtLine(line, "the line is too long to be part of a board");
    piece_ += c;
  }
  if (!pieceEnded && piece_.empty()) return std::nullopt;
  line_ = line;
  atLineStart_ = lineEnded;
  return piece_;
}

// A terminal's colours and moves are ESC [, some numbers and a letter.
bool TextReader::isInEscape(char c) {
  const bool isNumber = c >= '0' && c <= '?';
  const bool isIn = c == '\x1b' || (escape_ == 1 && c == '[') || (escape_ == 2 && (isNumber || c >= '@'));
  escape_ = c == '\x1b' ? 1 : isIn && (escape_ == 1 || isNumber) ? 2 : 0;
  return isIn;
}

// Without a byte order mark, the zero byte of a first ASCII character tells UTF-16 apart. A character that
// the end of a block cuts in two stays in `raw_`.
bool TextReader::refill() {
  for (text_.clear(), at_ = 0; text_.empty() && !ended_;) {
    const std::size_t kept = raw_.size();
    raw_.resize(kept + kBlockBytes);
    raw_.resize(kept + source_({raw_.data() + kept, kBlockBytes}));
    ended_ = raw_.size() == kept;
    if (start_.empty() && raw_.size() < 2 && !ended_) continue;
    if (start_.empty()) start_ = (raw_ + "  ").substr(0, 2);
    const bool isBig = start_ == "\xfe\xff" || start_[0] == 0;
    isBig || start_ == "\xff\xfe" || start_[1] == 0 ? decode(isBig ? "UTF-16BE" : "UTF-16LE")
                                                    : text_.swap(raw_);
  }
  return !text_.empty();
}

void TextReader::decode(const char* encoding) {
  text_.resize(2 * raw_.size());
  char* from = raw_.data();
  char* to = text_.data();
  std::size_t unread = raw_.size();
  std::size_t room = text_.size();
  iconv_t converter = iconv_open("UTF-8", encoding);
  const bool failed = iconv(converter, &from, &unread, &to, &room) != 0 && errno != EINVAL;
  iconv_close(converter);
  if (failed) failAtLine(line_ + 1, "this is binary data, not text");
  text_.resize(text_.size() - room);
  raw_.erase(0, raw_.size() - unread);
}

}  // namespace nqueens
