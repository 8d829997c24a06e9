#include "core/formats/read/other_text.h"

#include <algorithm>
#include <set>

#include "nqueens/board.h"

namespace nqueens {

int itemsOfHead(const Outline& outline) {
  const std::size_t stride = outline.repeats("@") ? 2 : 1;
  const Numbers& numbers = outline.numbers;
  const std::size_t items = numbers.size() / stride;
  const std::size_t start = std::min(outline.form.find_first_not_of(','), outline.form.size());
  const std::string item = outline.form.substr(start, outline.form.find_first_of("#@", start) + 1 - start);
  if (items < 3 || !outline.repeats(item, start) || hasAny(item, ":")) return 0;
  const std::int64_t step = numbers[stride] - numbers[0];
  for (std::size_t i = stride; i < numbers.size(); ++i) {
    if (numbers[i] - numbers[i - stride] != (i % stride == 0 ? step : 0)) return 0;
  }
  return std::abs(step) == 1 && std::min(numbers[0], numbers[numbers.size() - stride]) <= 1
             ? static_cast<int>(items)
             : 0;
}

// Prose has a different word for each number or two. A list repeats its words, or has none. Only small
// numbers count here, as every board has some, while years and totals are large.
bool isPlainText(std::string_view text) {
  if (hasOnly(text, " \t\n-=*#`>.,;\"")) return true;
  const Outline outline(text);
  const std::string& form = outline.form;
  std::size_t small = 0;
  auto number = outline.numbers.begin();
  for (int run = 0; const char token : form) {
    const bool isSmall = (token == '#' || token == '@') && std::abs(*number) < 100;
    number += token == '#' ? 1 : token == '@' ? 2 : 0;
    small += isSmall ? 1 : 0;
    run = isLetter(token) || token == ':' ? 0 : run + (isSmall ? 1 : 0);
    if (run >= 3) return false;
  }
  if (std::ranges::count(form, '@') > 1) return false;
  std::set<std::string_view> prose;
  std::string letters;
  for (const std::string_view word : outline.words())
    word.size() > 1 && !hasOnly(word, "qxo") ? void(prose.insert(word)) : void(letters += word);
  if (hasAny(letters, "q") && letters.find("pq") == kNpos &&
      std::ranges::count_if(text, [](char c) { return isAmong(c, "._,;\t|"); }) > 2 &&
      std::ranges::count(words(text, " .,;\t|_"), "Q") > 0)
    return false;
  if (!prose.empty()) return small <= std::max<std::size_t>(2, 2 * prose.size());
  const bool isAlphabet = letters.starts_with("ab") && small == 0 && std::ranges::is_sorted(letters);
  const bool isIndex = letters.size() <= (hasAny(form, ":") && !form.ends_with('?') ? 1 : 0) &&
                       outline.numbers.size() <= 1 && form != "#," && form != ",#";
  return isAlphabet || form == "q(#):#" || (isIndex && (hasAny(form, "#~:") || !hasAny(form, "(")));
}

std::optional<Size> sizeIn(std::string_view text, std::size_t line) {
  const Outline outline(text);
  std::string_view form = outline.form;
  if (form.starts_with("letting ")) form.remove_prefix(8);
  form = form.substr(0, form.find_last_not_of(",.:") + 1);
  for (const std::string_view pattern :
       {"n:#", "n be#", "size:#", "size#", "#x#", "#-queens", "num(#)", "queens:#"}) {
    const std::size_t at = form.find(pattern);
    if (at == kNpos || (isLetter(pattern[0]) && isLetter(charAt(form, at - 1)))) continue;
    const auto number = outline.numbers.begin() + std::ranges::count(form.substr(0, at), '#') +
                        2 * std::ranges::count(form.substr(0, at), '@');
    const bool isAlone = form == pattern && pattern != "queens:#";
    if (pattern == "#x#" && number[0] != number[1]) continue;
    if (*number >= 0 && *number <= Board::kMaxEmptySize) return Size{static_cast<int>(*number), isAlone};
    if (isAlone) failAtLine(line, "a board's size is from 0 to {}, not {}", Board::kMaxEmptySize, *number);
  }
  return std::nullopt;
}

}  // namespace nqueens
