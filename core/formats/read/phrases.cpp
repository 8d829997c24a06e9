#include "core/formats/read/phrases.h"

#include <algorithm>
#include <utility>

namespace nqueens {
namespace {

using Kind = Phrase::Kind;

// Whether a line in square brackets has numbers that go on in the next. A row or a pair is whole by itself.
bool goesOn(std::string_view text, bool isWrapped) {
  const std::size_t open = text.rfind('[');
  const std::string_view list = trim(text.substr(open + 1));
  if (list.find_first_not_of(" \t,-0123456789") != kNpos) return false;
  const std::size_t count = words(list, " \t,").size();
  const auto digits = std::ranges::count_if(list, isDigit);
  const bool isRow = isBinary(list) && (count >= 3 || digits >= 4);
  return isWrapped ||
         (digits > 0 && !isRow && (count == 1 || (count > 2 && (open != kNpos || list.ends_with(',')))));
}

bool isFrame(std::string_view text) {
  if (text.find_first_not_of("+=~:-_| \t") != kNpos) return false;
  return text.find_first_of("+=~:") != kNpos ||
         (text.find("--") != kNpos && std::ranges::count(text, '|') > 2);
}

// Commas or spaces inside the last bracket are a row of empty squares.
bool isOnlyBrackets(std::string_view text) {
  if (text.find_first_not_of("[](){} \t,;") != kNpos || text.find_first_of("[](){}") == kNpos) return false;
  const std::string_view inside = text.substr(text.find_last_of("[({") + 1);
  return std::ranges::count(inside, ',') < 2 &&
         !(inside != text && inside.starts_with("   ") && text.ends_with(']'));
}

}  // namespace

// It takes out the brackets of "[ ][Q]", "q[1]" and "np.int64(1)", and R's labels "[1]", "[1,]" and "[,1]".
std::optional<std::string> Phrases::cut(bool startsLine, bool& isWrapped) {
  std::string whole;
  std::string index;
  for (bool isFirst = true, hasCells = false; const auto piece = text_.next("])}"); isFirst = false) {
    if (isFirst) line_ = text_.line();
    std::string text(*piece);
    simplify(text, reading_.legend);
    const bool isSquare = text.ends_with(']');
    const std::size_t open = isSquare || text.ends_with(')') ? text.find_last_of("[(") : kNpos;
    const bool isPair = open != kNpos && (text[open] == '[') == isSquare;
    const std::string_view before = std::string_view(text).substr(0, open);
    const std::string inside = isPair ? text.substr(open + 1, text.size() - open - 2) : "";
    const bool isNumber = parseDecimal(inside).has_value();
    const bool isNamed = isNumber && !before.empty() && (isLetter(before.back()) || isDigit(before.back()));
    const bool isOutside = isPair && isSquare && depth_ == 0;
    if (isOutside && !inside.empty() && inside.size() <= 3 && trim(inside).size() <= 1 &&
        !parseDecimal(trim(inside))) {
      whole.append(std::exchange(hasCells, true) ? "" : std::string(before) + "|").append(inside + "|");
    } else if (isNamed &&
               (isSquare || depth_ > 0 || !whole.empty() || before.find_first_of("[({") != kNpos)) {
      whole.append(isSquare ? before : before.substr(0, before.find_last_of("[({,: ") + 1)).append(inside);
    } else if (isOutside && trim(before).empty() && isNumber && startsLine && index.empty()) {
      index = text;
    } else if (const std::string label = isOutside && trim(before).empty() ? Outline(inside).tokens : "";
               label != "#," && label != ",#") {
      whole += index.empty() || text.find_first_not_of(" \t,;") != kNpos ? text : index;
      const bool isIndex =
          startsLine && text.ends_with(')') && parseDecimal(trim(text.substr(0, text.size() - 1)));
      const bool wraps =
          text_.hasEndedLine() && (depth_ > 0 || whole.find('[') != kNpos) && goesOn(text, isWrapped);
      if (!isIndex && !wraps) return whole;
      if (wraps) isWrapped = true, whole += ' ';
    }
  }
  return (whole += index).empty() ? std::nullopt : std::optional(whole);
}

void Phrases::parseNext() {
  const bool startsLine = text_.line() == 0 || text_.hasEndedLine();
  bool isWrapped = false;
  const std::optional<std::string> whole = cut(startsLine, isWrapped);
  if (!whole && depth_ > 0) failAtLine(line_, "the input ends inside brackets; it may have been cut short");
  if (!whole) return ahead_.push_back({});

  // The commas between brackets are no empty cells, and the dash of a list's item is no square.
  std::string_view text = *whole;
  if (const auto item = trim(text); item.starts_with("- [") || item.starts_with("- (")) text = item.substr(2);
  const std::size_t start = std::min(text.find_first_not_of(startsLine ? " \t,;" : " \t,;."), text.size());
  if (start == text.size() && !startsLine) return;
  if (!startsLine || text.substr(start).find_first_of("[({") == 0)
    text.remove_prefix(text.find_first_not_of(" \t,;"));
  isAfterGap_ |= startsLine && text.empty();
  if (text.empty() || isFrame(text)) return;

  const bool isBare = isOnlyBrackets(text);
  Phrase phrase = isBare ? Phrase{} : parsePhrase(text, reading_);
  if (isComment(phrase.comment)) {
    text.remove_suffix(phrase.comment.size());
    if (!text_.hasEndedLine()) phrase.comment += text_.next().value_or("");
  }
  std::ranges::reverse(phrase.rows);
  text = trim(text);
  const char last = text.empty() ? ' ' : text.back();
  const std::string_view inner = trim(text.substr(0, text.size() - 1));
  const bool closes = last == ']' || last == ')' || last == '}';
  const bool isEmptyList = closes && phrase.rows.empty() &&
                           std::string_view("[({").find(inner.empty() ? lastSign_ : inner.back()) != kNpos &&
                           (isBare || Outline(text).hasOnly("abqQ#:()"));
  if (isEmptyList) phrase.kind = Kind::kEmptyList;
  if (!text.empty()) lastSign_ = last;

  // Brackets around one row or one pair are its own, and any others are its board's.
  const std::ptrdiff_t opened = std::ranges::count(text, '[');
  const bool isItem = (phrase.rows.size() == 1 || phrase.numbers.size() == 2) && (opened > 0 || isWrapped);
  depth_ += opened;
  phrase.depth = depth_ - (last == ']' && isItem ? 1 : 0) + (isEmptyList && last != ']' ? 1 : 0);
  if (last == ']' && --depth_ < 0) failAtLine(line_, "a ']' closes no '['");
  phrase.line = line_;
  for (Row& row : phrase.rows) row.line = line_;
  if (phrase.kind != Kind::kEnd)
    phrase.isAfterGap = std::exchange(isAfterGap_, false), ahead_.push_back(std::move(phrase));
  if (last == ']' ? !isItem && (isBare || ahead_.back().numbers.size() >= 2) : closes && isBare)
    ahead_.push_back({.kind = last == ']' ? Kind::kEndOfList : Kind::kCloser, .line = line_});
}

Phrase& Phrases::peek(std::size_t ahead) {
  while (ahead_.size() <= ahead) parseNext();
  return ahead_[ahead];
}

Phrase Phrases::take() {
  using Place = OtherText::Place;
  Phrase phrase = std::move(peek());
  ahead_.pop_front();
  const auto place = [&] { return bodyLine_ == phrase.line ? Place::kAfterBody : Place::kAlone; };
  const bool hasBody = phrase.kind >= Kind::kEmptyList;
  // What a label calls blocked ends with its line or its brackets.
  if (hasBody && phrase.depth == 0 && other_.role == Role::kBlocked && bodyLine_ == other_.roleLine &&
      phrase.line > bodyLine_)
    other_.role = Role::kUnknown;
  if (!phrase.label.empty()) other_.take(phrase.label, hasBody ? Place::kLabel : place(), phrase.line);
  if (hasBody) bodyLine_ = phrase.line;
  if (!phrase.comment.empty()) other_.take(phrase.comment, place(), phrase.line);
  if (phrase.kind == Kind::kEmptyList) other_.role = Role::kQueens;
  return phrase;
}

Row Phrases::takeRow() {
  if (peek().rows.size() == 1) return std::move(take().rows[0]);
  Row row = std::move(peek().rows.back());
  peek().rows.pop_back();
  peek().isAfterGap = false;
  return row;
}

}  // namespace nqueens
