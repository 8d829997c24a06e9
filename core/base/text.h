// Small helpers for reading what users type, and for naming it in errors.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "nqueens/count.h"

namespace nqueens {

constexpr std::string_view kDigits = "0123456789";

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }

// Any byte beyond ASCII counts as one.
constexpr bool isLetter(char c) { return ((c | ' ') >= 'a' && (c | ' ') <= 'z') || (c & 0x80) != 0; }

// A zero past the end.
constexpr char charAt(std::string_view text, std::size_t at) { return at < text.size() ? text[at] : '\0'; }

// The UTF-8 character that begins at `at`.
std::string_view characterAt(std::string_view text, std::size_t at);

std::string lowerCase(std::string_view text);

// The text without the white space at both ends.
std::string_view trim(std::string_view text);

// The non-empty parts of `text` between any of the `separators`.
std::vector<std::string_view> words(std::string_view text, std::string_view separators);

// Writes the items, or what `textOf` makes of each, with the separator between them.
template <class Items = std::vector<std::string>, class TextOf = std::identity>
std::string join(const Items& items, std::string_view separator, TextOf textOf = {}) {
  std::string text;
  for (std::string_view before; const auto& item : items)
    text.append(std::exchange(before, separator)).append(std::invoke(textOf, item));
  return text;
}

// The place of a name that is typed in either case. Throws InvalidInput, which says `what` it is and lists
// the names.
std::size_t placeOfName(std::string_view typed, const std::vector<std::string_view>& names,
                        std::string_view what);

// In single quotes, cut short if it is long, and with control characters escaped: an error is one line.
std::string quote(std::string_view text);

// The number, or nothing unless `text` is all decimal digits and fits. Leading zeros do not mean octal.
std::optional<Count> parseDecimal(std::string_view text);

// A number with its noun, such as "1 host" or "2 hosts".
std::string counted(std::size_t number, std::string_view noun);

// A size in words, such as "1.5 GiB", rounded up.
std::string formatBytes(double bytes);

}  // namespace nqueens
