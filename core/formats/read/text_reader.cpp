#include "core/formats/read/text_reader.h"

#include <utility>

#include "nqueens/error.h"

namespace nqueens {
namespace {

constexpr std::size_t kBlockBytes = 1 << 16;
constexpr std::size_t kLongestLine = 1 << 27;  // the columns of a board of ten million rows fit

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
constexpr std::string_view kNoBreakSpace = "\xc2\xa0";

// Marks also turn up in the middle of files that were joined, and no-break spaces in pasted text.
void dropInvisible(std::string& text) {
  for (std::size_t at = 0; (at = text.find(kByteOrderMark, at)) != std::string::npos;) {
    text.erase(at, kByteOrderMark.size());
  }
  for (std::size_t at = 0; (at = text.find(kNoBreakSpace, at)) != std::string::npos;) {
    text.replace(at, kNoBreakSpace.size(), " ");
  }
}

}  // namespace

ByteSource fromMemory(std::string_view bytes) {
  return [bytes](std::span<char> buffer) mutable {
    const std::size_t copied = bytes.copy(buffer.data(), buffer.size());
    bytes.remove_prefix(copied);
    return copied;
  };
}

void failAtLine(std::size_t line, const std::string& cause) {
  throw InvalidInput("line " + std::to_string(line) + ": " + cause);
}

std::optional<std::string_view> TextReader::next(char alsoAfter) {
  piece_.clear();
  const std::size_t line = line_ + (atLineStart_ ? 1 : 0);
  bool lineEnded = false;
  bool pieceEnded = false;
  while (!pieceEnded && (at_ < text_.size() || refill())) {
    const char c = text_[at_++];
    if (std::exchange(afterReturn_, c == '\r') && c == '\n') continue;
    lineEnded = c == '\n' || c == '\r';
    pieceEnded = lineEnded || c == alsoAfter;
    if (lineEnded) break;
    if (static_cast<unsigned char>(c) < ' ' && c != '\t') failAtLine(line, "this is binary data, not text");
    if (piece_.size() == kLongestLine) failAtLine(line, "the line is too long to be part of a board");
    piece_ += c;
  }
  if (!pieceEnded && piece_.empty()) return std::nullopt;
  line_ = line;
  atLineStart_ = lineEnded;
  dropInvisible(piece_);
  return piece_;
}

bool TextReader::refill() {
  text_.clear();
  at_ = 0;
  while (text_.empty() && !ended_) {
    const std::size_t kept = raw_.size();
    raw_.resize(kept + kBlockBytes);
    raw_.resize(kept + source_({raw_.data() + kept, kBlockBytes}));
    ended_ = raw_.size() == kept;
    if (encoding_ == Encoding::kUnknown && (raw_.size() >= 2 || ended_)) detectEncoding();
    if (encoding_ == Encoding::kUtf8) {
      text_.swap(raw_);
    } else if (encoding_ != Encoding::kUnknown) {
      decodeUtf16();
    }
  }
  return !text_.empty();
}

// Without a mark, the zero byte of a first ASCII character tells UTF-16 apart.
void TextReader::detectEncoding() {
  encoding_ = Encoding::kUtf8;
  if (raw_.size() < 2) return;
  if (raw_.starts_with("\xff\xfe") || raw_[1] == 0) encoding_ = Encoding::kUtf16Little;
  if (raw_.starts_with("\xfe\xff") || raw_[0] == 0) encoding_ = Encoding::kUtf16Big;
}

void TextReader::decodeUtf16() {
  const std::size_t high = encoding_ == Encoding::kUtf16Big ? 0 : 1;
  const auto put = [&](unsigned byte) { text_ += static_cast<char>(byte); };
  std::size_t at = 0;
  for (; at + 1 < raw_.size(); at += 2) {
    unsigned unit =
        static_cast<unsigned char>(raw_[at + high]) << 8 | static_cast<unsigned char>(raw_[at + 1 - high]);
    if (0xd800 <= unit && unit < 0xe000) unit = '?';  // no board needs a surrogate pair
    if (unit < 0x80) {
      put(unit);
      continue;
    }
    if (unit < 0x800) {
      put(0xc0 | unit >> 6);
    } else {
      put(0xe0 | unit >> 12);
      put(0x80 | (unit >> 6 & 0x3f));
    }
    put(0x80 | (unit & 0x3f));
  }
  raw_.erase(0, at);
}

}  // namespace nqueens
