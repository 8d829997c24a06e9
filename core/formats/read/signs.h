// The characters with which people draw boards, brought to one byte each.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace nqueens {

// What may stand between squares or numbers.
constexpr std::string_view kPunctuation = " \t,;|\"'[](){}";

// The characters for a queen, an open square and a blocked one, in UTF-8.
using Legend = std::array<std::string, 3>;

// Throws InvalidInput unless it is three different characters.
Legend parseLegend(std::string_view text);

enum class Meaning {
  kQueen,
  kOpen,
  kBlocked,
  kUnsure,  // a square, but only the rest of its board can tell which
  kNone
};

Meaning meaningOf(char sign);

// Turns chess queens into Q, dots and boxes into '.', the lines of frames into | - and +, 1.0 and True into
// 1, and the legend's characters into Q . and x.
void simplify(std::string& text, const std::optional<Legend>& legend);

// The UTF-8 character that begins at `at`.
std::string_view characterAt(std::string_view text, std::size_t at);

}  // namespace nqueens
