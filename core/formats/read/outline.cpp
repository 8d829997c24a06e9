#include "core/formats/read/outline.h"

#include <algorithm>
#include <charconv>

namespace nqueens {
namespace {

// Each letter is followed by its words, in which a * stands for any ending. The first that fits counts.
constexpr std::string_view kLexicon =
    "w: colo*  R: rows  C: cols columns  r: r row*  c: c col*  x: x  y: y  n: n size width num dim dimension "
    "q: q queen  Q: queens place placed placement preplaced initial fixed given givens  o: no  F: first "
    "i: init  d: diags  m: numdiags  :: be  z: base* index* indic* offset from starts starting "
    "b: block* forbid* closed ban banned exclud* obstacle* hole holes wall walls unavailable "
    "u: not without except avoid open free allowed empty attacked rank diag* "  // no queens may follow
    "t: total solutions models calls time seconds "                             // in a tally
    "a: solution answer arrangement board grid puzzle result start pos position positions coord* square "
    "squares cell cells pairs array list letting the is are at on in of my pre file";  // harmless in a label

char letterOf(std::string_view word) {
  static const std::vector<std::string_view> kEntries = words(kLexicon, " ");
  char letter = 0;
  for (const std::string_view entry : kEntries) {
    if (entry.back() == ':') letter = entry[0];
    if (entry.back() == '*' ? word.starts_with(entry.substr(0, entry.size() - 1)) : word == entry)
      return letter;
  }
  return word.size() == 1 ? 'l' : 'w';
}

std::size_t endOfDigits(std::string_view text, std::size_t at) {
  while (isDigit(charAt(text, at))) ++at;
  return at;
}

// A number that is too large is off every board all the same.
std::int64_t valueOf(std::string_view digits) {
  constexpr std::int64_t kLargest = std::int64_t{1} << 60;
  std::int64_t value = kLargest;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return std::clamp(value, -kLargest, kLargest);
}

}  // namespace

Outline::Outline(std::string_view text, bool isProse) {
  for (std::size_t at = 0; at < text.size();) {
    const char c = text[at];
    const bool isMinus = c == '-' && isDigit(charAt(text, at + 1)) &&
                         (at == 0 || std::string_view(" \t,;|[({:=\"'").find(text[at - 1]) != text.npos);
    if (isDigit(c) || isMinus) {
      at = takeNumber(text, at, isProse);
    } else if (isLetter(c)) {
      at = takeWord(text, at, isProse);
    } else {
      constexpr std::string_view kSigns = " \"',;|\t:=>[({])}-/.";
      constexpr std::string_view kTokens = "   ,,,,::>((()))-/.?";
      const char token = c == ' ' ? c : kTokens[std::min(kSigns.find(c), kSigns.size())];
      const bool beginsArrow = (c == '-' || c == '=') && charAt(text, at + 1) == '>';
      if (token != ' ' && !beginsArrow && !(c == '_' && at > 0 && isLetter(text[at - 1]))) tokens += token;
      ++at;
    }
  }
}

// A figure is a year, or has the form 0.13, 5.4.1, 10:30, 2026-01-31, 1/31/26, 14,200 or 1..8.
std::size_t Outline::takeNumber(std::string_view text, std::size_t at, bool isProse) {
  const std::size_t end = endOfDigits(text, at + 1);
  const std::int64_t value = valueOf(text.substr(at, end - at));
  if (isProse && text.substr(end).starts_with("..")) return tokens += 'f', endOfDigits(text, end + 2);
  const char joint = charAt(text, end);
  std::size_t last = end;
  int parts = 1;
  for (; isProse && parts < 9 && charAt(text, last) == joint && isDigit(charAt(text, last + 1)); ++parts) {
    if (joint == ',' && endOfDigits(text, last + 1) != last + 4) break;
    last = endOfDigits(text, last + 1);
  }
  const bool isFigure = joint == ','                   ? parts > 1
                        : joint == '.' || joint == ':' ? parts == 2 || parts == 3
                                                       : (joint == '-' || joint == '/') && parts == 3;
  const bool isSize = tokens.empty() || tokens.back() == ':' || tokens.back() == 'n';
  tokens += isFigure || (isProse && !isSize && value >= 1800 && value < 2200) ? 'f' : '#';
  if (tokens.back() == '#') numbers.push_back(value);
  return isFigure ? last : end;
}

// Letters before a number name a square, as in b4 and chess's Qb4, but not in "8x8" or "q1 = 2".
std::size_t Outline::takeWord(std::string_view text, std::size_t at, bool isProse) {
  std::size_t end = at;
  while (isLetter(charAt(text, end))) ++end;
  const std::size_t afterRank = endOfDigits(text, end);
  const char next = charAt(text, text.find_first_not_of(" \"'", afterRank));
  const bool hasPiece = text[at] == 'Q' && charAt(text, at + 1) >= 'a' && afterRank > end;
  const std::string word = lowerCase(text.substr(at, end - at));
  const std::string_view letters = std::string_view(word).substr(hasPiece ? 1 : 0);
  if (afterRank == end || letters.size() > 2 || letters[0] < 'a' || letters[0] > 'z' ||
      (at > 0 && isDigit(text[at - 1])) || ((next == ':' || next == '=') && (word == "q" || word == "x"))) {
    tokens += letterOf(word);
    if (isProse && word.size() > 1 && vocabulary.size() < 1000) vocabulary.insert(word);
    return end;
  }
  std::int64_t file = 0;
  for (const char c : letters) file = 26 * file + c - 'a' + 1;
  tokens += 's';
  numbers.insert(numbers.end(), {valueOf(text.substr(end, afterRank - end)), file});
  return afterRank;
}

}  // namespace nqueens
