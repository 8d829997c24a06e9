#include "core/formats/read/cutter.h"

#include <algorithm>
#include <cctype>

#include "core/base/text.h"

namespace nqueens {
namespace {

// A piece of text that ends in a pair of brackets, with no other between them.
struct Bracketed {
  std::string_view before;
  std::string_view inside;
  bool isSquare = false;

  [[nodiscard]] bool followsName() const {
    return !before.empty() && std::isalnum(static_cast<unsigned char>(before.back())) != 0;
  }

  // "[ ][Q][ ]"
  [[nodiscard]] bool isCell() const {
    return isSquare && !inside.empty() && inside.size() <= 3 && trim(inside).size() <= 1 &&
           !parseDecimal(trim(inside));
  }

  // R's "[1,]" and "[,1]"
  [[nodiscard]] bool isMatrixLabel() const {
    const std::vector<std::string_view> parts = words(inside, ", ");
    return isSquare && trim(before).empty() && std::ranges::count(inside, ',') == 1 && parts.size() == 1 &&
           parseDecimal(parts[0]);
  }
};

std::optional<Bracketed> bracketedEnd(std::string_view text) {
  if (!text.ends_with(']') && !text.ends_with(')')) return std::nullopt;
  const std::size_t open = text.find_last_of("[(");
  if (open == std::string_view::npos || (text[open] == '[') != text.ends_with(']')) return std::nullopt;
  return Bracketed{text.substr(0, open), text.substr(open + 1, text.size() - open - 2), text[open] == '['};
}

}  // namespace

std::optional<Cutter::Cut> Cutter::next(bool isInList) {
  Cut cut{.startsLine = text_.line() == 0 || text_.hasEndedLine()};
  std::string index;  // R begins each line of a vector with one, such as "[1]"
  bool hasCells = false;
  while (const auto piece = text_.next("])}")) {
    std::string text(*piece);
    simplify(text, legend_);
    const std::optional<Bracketed> end = bracketedEnd(text);
    const bool isNumber = end && parseDecimal(end->inside);
    if (end && !isInList && end->isCell()) {
      cut.text.append(hasCells ? "" : end->before)
          .append(hasCells ? "" : "|")
          .append(end->inside)
          .append("|");
      hasCells = true;
    } else if (isNumber && end->isSquare && end->followsName()) {  // a variable, such as q[1]
      cut.text.append(end->before).append(end->inside);
    } else if (isNumber && end->followsName() &&
               (isInList || !cut.text.empty() || end->before.find_first_of("[({") != std::string::npos)) {
      // NumPy's "np.int64(1)", in a list
      cut.text.append(end->before.substr(0, end->before.find_last_of("[({,: ") + 1)).append(end->inside);
    } else if (isNumber && end->isSquare && !isInList && cut.startsLine && trim(end->before).empty() &&
               index.empty()) {
      index = text;
    } else if (!end || isInList || !end->isMatrixLabel()) {
      cut.text += index.empty() || text.find_first_not_of(" \t,;") != std::string::npos ? text : index;
      return cut;
    }
  }
  cut.text += index;
  return cut.text.empty() ? std::nullopt : std::optional(cut);
}

}  // namespace nqueens
