#include "core/formats/read/signs.h"

#include <algorithm>
#include <cctype>

#include "core/base/text.h"
#include "nqueens/error.h"

namespace nqueens {
namespace {

std::string_view plainFormOf(std::string_view character) {
  constexpr std::pair<std::string_view, std::string_view> kForms[] = {
      {"♛♕👑👸Ｑ", "Q"},     {"·•∙⋅‧・．⭘□▢▫◻◽⬜░▒＿–—", "."},
      {"×✗✘❌", "x"},       {"●■▪◼◾⬛▓█", "@"},
      {"○", "o"},          {"│┃║", "|"},
      {"─━═", "="},        {"“”‘’", "\""},
      {"\ufe0e\ufe0f", ""}};
  for (const auto& [characters, form] : kForms) {
    if (character.size() > 1 && characters.find(character) != std::string_view::npos) return form;
  }
  return character >= "─" && character <= "╿" ? "+" : character;  // the rest of the box-drawing block
}

bool isWordCharacter(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '.' || c == '_';
}

// A number's ".0" or last "." goes only where all of the line's dots are such: "1.0." is a row of four
// squares.
std::string_view plainFormOfWord(std::string_view word, bool hasFloats, std::string_view none) {
  const std::size_t dot = word.find('.');
  if (hasFloats && dot != std::string_view::npos) return word.substr(0, dot);
  if (word.size() != 4 && word.size() != 5) return word;
  const std::string name = lowerCase(word);
  return name == "true" ? "1" : name == "false" ? "0" : name == "none" || name == "null" ? none : word;
}

bool isAllFloats(std::string_view text) {
  const auto has = [&](const char* part) { return text.find(part) != std::string_view::npos; };
  if (!has("0.") && !has("1.") && !has(".0")) return false;
  const std::vector<std::string_view> parts = words(text.substr(text.find_last_of("[(") + 1), " \t,;])");
  return parts.size() > 1 && std::ranges::all_of(parts, [](std::string_view part) {
           if (part.starts_with("-0.")) part.remove_prefix(1);
           const std::size_t dot = part.find_first_not_of("0123456789");
           return dot > 0 && dot < part.size() && part[dot] == '.' &&
                  part.find_first_not_of("0e+", dot + 1) == std::string_view::npos;
         });
}

}  // namespace

std::string_view characterAt(std::string_view text, std::size_t at) {
  std::size_t end = at + 1;
  while (end < text.size() && end < at + 4 && (text[end] & 0xc0) == 0x80) ++end;
  return text.substr(at, end - at);
}

Legend parseLegend(std::string_view text) {
  Legend legend;
  std::size_t at = 0;
  for (std::string& sign : legend) {
    if (at < text.size()) at += (sign = characterAt(text, at)).size();
  }
  if (at < text.size() || legend[2].empty() || legend[0] == legend[1] || legend[0] == legend[2] ||
      legend[1] == legend[2]) {
    throw InvalidInput(
        "a legend is three different characters, for a queen, an open square and a blocked one, such as "
        "'Q.x'; not " +
        quote(text));
  }
  return legend;
}

Meaning meaningOf(char sign) {
  static constexpr auto kMeanings = [] {
    std::array<Meaning, 256> meanings{};
    meanings.fill(Meaning::kNone);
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
  const bool hasFloats = text.find('.') != std::string::npos && isAllFloats(text);
  if (!hasFloats && std::ranges::none_of(text, [](char c) { return (c | ' ') == 'e' || (c | ' ') == 'l'; }))
    return;
  if (hasFloats) std::erase(text, '-');  // from a solver's -0.
  // Among columns, nothing is a row without a queen.
  const std::string_view none = text.find_first_of("23456789") != std::string::npos ? "-1" : "0";
  std::string plain;
  for (auto at = text.begin(); at != text.end();) {
    const auto end =
        std::find_if(at, text.end(), [&](char c) { return !isWordCharacter(c) && !(hasFloats && c == '+'); });
    plain += at == end ? std::string_view(&*at, 1) : plainFormOfWord({at, end}, hasFloats, none);
    at = at == end ? at + 1 : end;
  }
  text = std::move(plain);
}

}  // namespace nqueens
