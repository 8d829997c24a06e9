#include "core/formats/read/outline.h"

#include <algorithm>

#include "core/base/text.h"

namespace nqueens {

Outline::Outline(std::string_view text) {
  bool isInNumber = false;
  for (const char c : lowerCase(text)) {
    const bool isDigit = c >= '0' && c <= '9';
    if (isDigit && !isInNumber) numbers.push_back(0), signs += '#';
    if (isDigit) numbers.back() = std::min<std::int64_t>(10 * numbers.back() + c - '0', INT32_MAX);
    if (!isDigit && c != ' ' && c != '\t' && c != '"' && c != '\'') signs += c == '#' ? '%' : c;
    isInNumber = isDigit;
  }
}

bool Outline::isListOf(std::initializer_list<std::string_view> forms, std::size_t least) const {
  const std::vector<std::string_view> items = words(signs, ",;[](){}");
  return std::ranges::any_of(forms, [&](std::string_view form) {
    const auto isRun = [&](std::string_view item) {  // of items that had only spaces between them
      while (item.starts_with(form)) item.remove_prefix(form.size());
      return item.empty();
    };
    return numbers.size() >= least * std::ranges::count(form, '#') && std::ranges::all_of(items, isRun);
  });
}

std::optional<Phrase> asTitle(const Outline& text) {
  const std::vector<std::int64_t>& numbers = text.numbers;
  const bool isSquare = text.signs == "#x#" && numbers[0] == numbers[1] && numbers[0] > 1;
  if (isSquare || (numbers.size() == 1 && text.isListOf({"n=#", "n:#"})))
    return Phrase{.kind = Phrase::Kind::kWords, .size = numbers[0]};
  for (const char* form : {"%#", "#)", "#-", "#:", "no.#", "no.#:"}) {
    if (text.signs == form && numbers[0] > 0) return Phrase{Phrase::Kind::kWords};
  }
  return std::nullopt;
}

std::optional<Phrase> asJoinedNumbers(const Outline& text) {
  const std::vector<std::int64_t>& numbers = text.numbers;
  if (numbers.size() < 2) return std::nullopt;
  if ((text.has("{") && text.isListOf({"#:#"})) || (text.has(",") && text.isListOf({"#/#", "#-#"}, 3)) ||
      text.isListOf({"q#=#", "q_#=#", "q#:#", "x#=#", "x_#=#", "queen#=#", "queens#=#"}) ||
      (numbers.size() == 2 && text.signs.ends_with("q(#,#)"))) {
    return Phrase{Phrase::Kind::kPairs, numbers};
  }
  const std::vector<std::string_view> links = words(text.signs, "#");
  const auto isLink = [&](std::string_view link) {
    return link == links[0] && (link == "-" || link == "->");
  };
  if (numbers.size() >= 3 && links.size() + 1 == numbers.size() && std::ranges::all_of(links, isLink) &&
      std::ranges::max(numbers) > 1 && std::ranges::max(numbers) <= 2 * std::ssize(numbers)) {
    return Phrase{Phrase::Kind::kNumbers, numbers};
  }
  return std::nullopt;
}

std::optional<Phrase> asNamedPair(const Outline& text) {
  std::size_t row = std::min({text.find("row"), text.find("y:#"), text.find("y=#")});
  std::size_t column = std::min({text.find("col"), text.find("x:#"), text.find("x=#")});
  if (row == std::string::npos)
    row = text.find("queen#");
  else if (column == std::string::npos)
    column = text.find("queen#");
  if (row == std::string::npos || column == std::string::npos || text.has("rows") || text.has("columns"))
    return std::nullopt;
  const std::string_view named = std::string_view(text.signs).substr(std::min(row, column));
  if (std::ranges::count(named, '#') != 2) return std::nullopt;
  Phrase phrase{Phrase::Kind::kPairs, {text.numbers.end() - 2, text.numbers.end()}};
  if (column < row) std::ranges::reverse(phrase.numbers);
  return phrase;
}

}  // namespace nqueens
