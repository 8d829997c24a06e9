#include "core/formats/read/signs.h"

#include <algorithm>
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

}  // namespace

Legend parseLegend(std::string_view text) {
  Legend legend;
  for (std::size_t at = 0; at < text.size(); at += legend.back().size())
    legend.emplace_back(characterAt(text, at));
  if (legend.size() == 3 && std::set(legend.begin(), legend.end()).size() == 3) return legend;
  throw InvalidInput(
      "a legend is three different characters, for queen, open and blocked, as in 'Q.x'; not " + quote(text));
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
  if (std::ranges::none_of(text, [](char c) { return (c | ' ') == 'e' || (c | ' ') == 'n'; })) return;
  // Among columns, nothing is a row without a queen.
  const std::string none = hasAny(text, "23456789") ? "-1" : "0";
  std::string plain;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    for (end = at + 1; isLetter(text[at]) && isLetter(charAt(text, end));) ++end;
    std::string word = text.substr(at, end - at);
    const std::string name = lowerCase(word);
    if (std::string_view(text).substr(at).starts_with("np.int64(") &&
        (end = text.find_first_not_of(kDigits, at + 9)) != kNpos)
      word = text.substr(at + 9, end++ - at - 9);
    plain += name == "true" ? "1" : name == "false" ? "0" : name == "none" || name == "null" ? none : word;
  }
  text = std::move(plain);
}

}  // namespace nqueens
