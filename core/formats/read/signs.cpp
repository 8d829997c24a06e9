#include "core/formats/read/signs.h"

#include <algorithm>
#include <array>
#include <set>

#include "nqueens/error.h"

namespace nqueens {
namespace {

std::string_view plainFormOf(std::string_view character) {
  // Each entry has characters and then, after a colon, what they become.
  for (const std::string_view entry : {"♛♕👑👸Ｑ:Q", "·•∙⋅‧・．⭘□▢▫◻◽⬜░▒＿–—:.", "×✗✘❌:x", "●■▪◼◾⬛▓█:@", "○:o",
                                       "│┃║:|", "─━═:=", "“”‘’:\"", "\ufe0e\ufe0f\ufeff:", "\u00a0: "}) {
    if (character.size() > 1 && entry.find(character) != kNpos) return entry.substr(entry.find(':') + 1);
  }
  return character >= "─" && character <= "╿" ? "+" : character;  // the rest of the box-drawing block
}

// A number's ".0" or last "." goes only where all of the line's dots are such: "1.0." is a row of four
// squares.
std::string_view plainFormOfWord(std::string_view word, bool hasFloats, std::string_view none) {
  const std::size_t dot = word.find('.');
  if (hasFloats && dot != kNpos) return word.substr(0, dot);
  const std::string name = lowerCase(word);
  return name == "true" ? "1" : name == "false" ? "0" : name == "none" || name == "null" ? none : word;
}

bool isAllFloats(std::string_view text) {
  const auto has = [&](const char* part) { return text.find(part) != kNpos; };
  if (!has("0.") && !has("1.") && !has(".0")) return false;
  const std::vector<std::string_view> parts = words(text.substr(text.find_last_of("[(") + 1), " \t,;])");
  return parts.size() > 1 && std::ranges::all_of(parts, [](std::string_view part) {
           if (part.starts_with("-0.")) part.remove_prefix(1);
           const std::size_t dot = part.find_first_not_of(kDigits);
           return dot > 0 && dot < part.size() && part[dot] == '.' &&
                  part.find_first_not_of("0e+", dot + 1) == kNpos;
         });
}

}  // namespace

bool isComment(std::string_view text) {
  text = trim(text);
  return text.find_first_of("#%$") == 0 || text.starts_with("//");
}

Legend parseLegend(std::string_view text) {
  Legend legend;
  for (std::size_t at = 0; at < text.size(); at += legend.back().size())
    legend.emplace_back(characterAt(text, at));
  if (legend.size() == 3 && std::set(legend.begin(), legend.end()).size() == 3) return legend;
  throw InvalidInput(
      "a legend is three different characters, for queen, open and blocked, as in 'Q.x'; not " + quote(text));
}

Meaning meaningOf(char sign) {
  static constexpr auto kMeanings = [] {
    std::array<Meaning, 256> meanings{};
    meanings.fill(Meaning::kNothing);
    int meaning = 0;
    for (const std::string_view signs : {"Qq1", "._-0 ", "*xX#", "oO@"}) {
      for (const char c : signs) meanings[c] = static_cast<Meaning>(meaning);
      ++meaning;
    }
    return meanings;
  }();
  return kMeanings[static_cast<unsigned char>(sign)];
}

void simplify(std::string& text, const std::optional<Legend>& legend) {
  if (legend || std::ranges::any_of(text, [](char c) { return (c & 0x80) != 0; })) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); at += characterAt(text, at).size()) {
      const std::string_view character = characterAt(text, at);
      const std::size_t place = legend ? std::ranges::find(*legend, character) - legend->begin() : 3;
      plain += place < 3 ? std::string_view("Q.x").substr(place, 1) : plainFormOf(character);
    }
    text = std::move(plain);
  }
  const bool hasFloats = text.find('.') != kNpos && isAllFloats(text);
  if (!hasFloats && std::ranges::none_of(text, [](char c) { return (c | ' ') == 'e' || (c | ' ') == 'l'; }))
    return;
  if (hasFloats) std::erase(text, '-');  // from a solver's -0.
  // Among columns, nothing is a row without a queen.
  const std::string_view none = isBinary(text) ? "0" : "-1";
  std::string plain;
  for (auto at = text.begin(); at != text.end();) {
    const auto end = std::find_if(at, text.end(), [&](char c) {
      return !isLetter(c) && !isDigit(c) && c != '.' && c != '_' && !(hasFloats && c == '+');
    });
    plain += at == end ? std::string_view(&*at, 1) : plainFormOfWord({at, end}, hasFloats, none);
    at = at == end ? at + 1 : end;
  }
  text = std::move(plain);
}

}  // namespace nqueens
