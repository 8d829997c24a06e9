#include "core/formats/read/text_reader.h"

#include <algorithm>
#include <cerrno>
#include <utility>

#include <iconv.h>

namespace nqueens {

constexpr std::size_t kBlockBytes = 1 << 16;
constexpr std::size_t kLongestLine = 1 << 27;  // the columns of a board of ten million rows fit

ByteSource fromMemory(std::string_view bytes) {
  return [bytes](std::span<char> buffer) mutable {
    const std::size_t copied = bytes.copy(buffer.data(), buffer.size());
    bytes.remove_prefix(copied);
    return copied;
  };
}

TextReader::TextReader(ByteSource source) : source_(std::move(source)) {
  while (raw_.size() < 2 && readBlock()) continue;
  const bool isUtf16 = raw_.starts_with("\xff\xfe") || raw_.starts_with("\xfe\xff");
  converter_ = {iconv_open("UTF-8", isUtf16 ? "UTF-16" : "UTF-8"), iconv_close};
}

bool TextReader::readBlock() {
  const std::size_t kept = raw_.size();
  raw_.resize(kept + kBlockBytes);
  raw_.resize(kept + source_({raw_.data() + kept, kBlockBytes}));
  return raw_.size() > kept;
}

// What the converter cannot take stays in `raw_`: a character that goes on in the next block, or an error.
bool TextReader::refill() {
  for (at_ = 0;;) {
    text_.resize(2 * raw_.size() + 1);
    auto [from, unread, to, room] = std::tuple(raw_.data(), raw_.size(), text_.data(), text_.size());
    const bool isInvalid = iconv(converter_.get(), &from, &unread, &to, &room) != 0 && errno != EINVAL;
    text_.resize(text_.size() - room);
    raw_.erase(0, raw_.size() - unread);
    if (!text_.empty()) return true;
    if (isInvalid) failAtLine(line_, "this is binary data, or text that must be saved as UTF-8");
    if (readBlock()) continue;
    if (!raw_.empty()) failAtLine(line_, "the input ends inside a character; it may have been cut short");
    return false;
  }
}

std::optional<std::string_view> TextReader::next() {
  piece_.clear();
  line_ += hasEndedLine_ ? 1 : 0;
  for (char end = 0; end != '\n' && end != '\r' && end != ']';) {
    if (at_ == text_.size() && !refill()) {
      hasEndedLine_ = false;
      if (piece_.empty()) return std::nullopt;
      break;
    }
    const bool isLong = piece_.size() >= kBlockBytes;
    const auto isEnd = [isLong](unsigned char c) { return (c < ' ' && c != '\t') || (isLong && c == ']'); };
    const std::size_t stop = std::find_if(text_.begin() + at_, text_.end(), isEnd) - text_.begin();
    piece_.append(text_, at_, stop - at_);
    if (piece_.size() > kLongestLine) failAtLine(line_, "the line is too long to be part of a board");
    if ((at_ = stop) == text_.size()) continue;
    end = text_[at_++];
    if (std::exchange(lastEnd_, end) == '\r' && end == '\n' && piece_.empty()) {
      end = 0;
    } else if (!(hasEndedLine_ = end == '\n' || end == '\r')) {
      if (end != ']' && end != '\x1b')
        failAtLine(line_, "this is binary data, or text that must be saved as UTF-8");
      piece_ += end;
    }
  }
  // A terminal's colours and moves are ESC [, some numbers and a letter.
  std::size_t kept = std::min(piece_.find('\x1b'), piece_.size());
  for (std::size_t at = kept; at < piece_.size(); ++at) {
    if (piece_[at] != '\x1b')
      piece_[kept++] = piece_[at];
    else
      at = std::min(piece_.find_first_not_of("0123456789;?", at + 2), piece_.size());
  }
  return std::string_view(piece_).substr(0, kept);
}

}  // namespace nqueens
