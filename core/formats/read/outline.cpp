#include "core/formats/read/outline.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace nqueens {

static std::size_t endOfDigits(std::string_view text, std::size_t at) {
  while (isDigit(charAt(text, at))) ++at;
  return at;
}

// A number that is too large is off every board all the same.
static std::int64_t valueOf(std::string_view digits) {
  constexpr std::int64_t kLargest = std::int64_t{1} << 60;
  std::int64_t value = kLargest;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return std::clamp(value, -kLargest, kLargest);
}

Outline::Outline(std::string_view text) {
  numbers.reserve(std::min<std::size_t>(text.size() / 2, 64));
  for (std::size_t at = 0; at < text.size();) {
    const auto [before, c, next] = std::tuple(charAt(text, at - 1), text[at], charAt(text, at + 1));
    if (isDigit(c) || (c == '-' && isDigit(next) && (at == 0 || isAmong(before, " \t\n,;|[({:=\"'")))) {
      at = takeNumber(text, at);
    } else if (isLetter(c)) {
      at = takeWord(text, at);
    } else if (++at; c != ' ') {
      constexpr std::string_view kFrom = "\n\"',;|\t:=>[({])}-/.", kTo = "   ,,,,::>((()))-/.?";
      const char token = kTo[std::min(kFrom.find(c), kFrom.size())];
      if (token != ' ' && !(isAmong(c, "-=") && next == '>') && !(c == '_' && isLetter(before)))
        form += token;
    }
  }
}

// 1., 1.0 and 1E+00 are whole numbers. A figure has the form 0.13, 5.4.1, 1..8, 10:30:00, 2026-01-31 or
// 1/31/26.
std::size_t Outline::takeNumber(std::string_view text, std::size_t at) {
  std::size_t end = endOfDigits(text, at + 1);
  std::int64_t value = valueOf(text.substr(at, end - at));
  if (const char joint = charAt(text, end); joint != ' ' && isAmong(joint, ".eE:-/")) {
    std::size_t last = end;
    int parts = 1;
    for (; parts < 4 && charAt(text, last) == joint && isDigit(charAt(text, last + 1)); ++parts)
      last = endOfDigits(text, last + 1);
    if (parts == 3 && charAt(text, at - 1) != joint && (joint == '.' || last - at > 5))
      return form += '~', last;
    if (text.substr(end).starts_with("..")) return form += '~', endOfDigits(text, end + 2);
    double real = INFINITY;
    end = std::from_chars(text.data() + at, text.data() + text.size(), real).ptr - text.data();
    if (real != std::floor(real) || std::abs(real) > 1e15) return form += '~', std::max(end, last);
    value = static_cast<std::int64_t>(real);
  }
  form += '#';
  numbers.push_back(value);
  return end;
}

// Letters before a number name a square, as in b4 and chess's Qb4, but not in "8x8" or "q1 = 2".
std::size_t Outline::takeWord(std::string_view text, std::size_t at) {
  std::size_t end = at;
  while (isLetter(charAt(text, end))) ++end;
  const std::size_t afterRank = endOfDigits(text, end);
  const std::string word = lowerCase(text.substr(at, end - at));
  const std::string_view file =
      std::string_view(word).substr(text[at] == 'Q' && charAt(text, at + 1) >= 'a' ? 1 : 0);
  if (afterRank == end || file.size() > 2 || (file[0] & 0x80) != 0 || isDigit(charAt(text, at - 1)) ||
      isAmong(charAt(text, text.find_first_not_of(" \"'", afterRank)), ":=")) {
    form.append(!form.empty() && isLetter(form.back()) ? " " : "").append(word);
    return end;
  }
  form += '@';
  numbers.push_back(valueOf(text.substr(end, afterRank - end)));
  numbers.push_back((file.size() == 2 ? 26 * (file[0] - 'a' + 1) : 0) + file.back() - 'a' + 1);
  return afterRank;
}

bool Outline::repeats(std::string_view item, std::size_t from) const {
  while (from < form.size() && std::string_view(form).substr(from).starts_with(item)) {
    for (from += item.size(); charAt(form, from) == ',';) ++from;
    if (from == form.size()) return true;
  }
  return false;
}

}  // namespace nqueens
