// The characters with which people draw boards, brought to one byte each.
#pragma once

#include "core/base/text.h"

namespace nqueens {

constexpr std::size_t kNpos = std::string_view::npos;

// What may stand between squares or numbers.
constexpr std::string_view kPunctuation = " \t,;|\"'[](){}";

// Whether its only digits are 0 and 1.
constexpr bool isBinary(std::string_view text) { return text.find_first_of("23456789") == kNpos; }

// Whether it begins with #, %, $ or //.
bool isComment(std::string_view text);

// The characters for a queen, an open square and a blocked one, in UTF-8.
using Legend = std::vector<std::string>;

// Throws InvalidInput unless it is three different characters.
Legend parseLegend(std::string_view text);

// kUnsure is a square, but only the rest of its board can tell which.
enum class Meaning { kQueen, kOpen, kBlocked, kUnsure, kNothing };

Meaning meaningOf(char sign);

// Turns chess queens into Q, dots and boxes into '.', the lines of frames into | - and +, 1.0 and True into
// 1, and the legend's characters into Q . and x.
void simplify(std::string& text, const std::optional<Legend>& legend);

}  // namespace nqueens
