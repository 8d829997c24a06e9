#include "core/base/text.h"

#include <algorithm>
#include <cmath>

#include "nqueens/error.h"

namespace nqueens {

std::string_view characterAt(std::string_view text, std::size_t at) {
  std::size_t end = at + 1;
  while (end < text.size() && end < at + 4 && (text[end] & 0xc0) == 0x80) ++end;
  return text.substr(at, end - at);
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if ('A' <= c && c <= 'Z') c += 'a' - 'A';
  }
  return lower;
}

std::string_view trim(std::string_view text) {
  const auto isSpace = [](char c) { return c == ' ' || ('\t' <= c && c <= '\r'); };
  while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
  while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    if (end > 0) parts.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

std::size_t placeOfName(std::string_view typed, const std::vector<std::string_view>& names,
                        std::string_view what) {
  const auto found = std::ranges::find(names, lowerCase(trim(typed)));
  if (found != names.end()) return found - names.begin();
  throw InvalidInput("unknown " + std::string(what) + " " + quote(typed) + "; choose from " +
                     join(names, ", "));
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 200;
  constexpr std::string_view kHex = "0123456789abcdef";
  std::string quoted = "'";
  for (const unsigned char c : text.substr(0, kLongest)) {
    if (c < ' ' || c == 0x7f) {
      quoted += {'\\', 'x', kHex[c / 16], kHex[c % 16]};
    } else {
      quoted += static_cast<char>(c);
    }
  }
  return quoted + (text.size() > kLongest ? "...'" : "'");
}

std::optional<Count> parseDecimal(std::string_view text) {
  if (text.empty()) return std::nullopt;
  Count value = 0;
  for (const char c : text) {
    if (c < '0' || c > '9' || __builtin_mul_overflow(value, Count{10}, &value) ||
        __builtin_add_overflow(value, static_cast<Count>(c - '0'), &value)) {
      return std::nullopt;
    }
  }
  return value;
}

std::string counted(std::size_t number, std::string_view noun) {
  return std::to_string(number) + " " + std::string(noun) + (number == 1 ? "" : "s");
}

std::string formatBytes(double bytes) {
  constexpr const char* kUnits[] = {" B", " KiB", " MiB", " GiB", " TiB", " PiB", " EiB"};
  std::size_t unit = 0;
  for (; bytes >= 1024 && unit + 1 < std::size(kUnits); ++unit) bytes /= 1024;
  const auto tenths = static_cast<Count>(std::ceil(bytes * 10));
  if (tenths >= 100 || tenths % 10 == 0) return toString((tenths + 9) / 10) + kUnits[unit];
  return toString(tenths / 10) + "." + toString(tenths % 10) + kUnits[unit];
}

std::string toString(Count count) {
  std::string digits;
  do {
    digits += static_cast<char>('0' + count % 10);
    count /= 10;
  } while (count != 0);
  std::reverse(digits.begin(), digits.end());
  return digits;
}

}  // namespace nqueens
