#include "core/formats/read/phrase.h"

#include <algorithm>

namespace nqueens {
namespace {

using Kind = Phrase::Kind;

// `items` is the list's outline. Where commas or tabs stand between numbers, more of them than elsewhere are
// empty cells. Zeros and ones, with a label at either end, may also be a row, but 10 and 11 are then not two
// squares.
Phrase asNumbers(std::string_view text, std::string_view items, const Numbers& numbers) {
  Phrase phrase{Kind::kNumbers, numbers};
  if (items.find(",,") != kNpos && items.find("##") == kNpos) {
    const std::vector<std::string_view> gaps = words(items, "#");
    const std::size_t least = std::ranges::min(gaps, {}, &std::string_view::size).size();
    phrase.numbers.resize(1);
    for (std::size_t i = 0; i < gaps.size(); ++i) {
      phrase.numbers.insert(phrase.numbers.end(), gaps[i].size() / least - 1, -1);
      phrase.numbers.push_back(numbers[i + 1]);
    }
  }
  const std::size_t count = numbers.size();
  if (count == 1) phrase.digits = std::ranges::count_if(text, isDigit);
  const auto labels = std::ranges::count_if(numbers, [](std::int64_t number) { return number > 1; });
  if (labels > 2 || text.find('-') != kNpos || (count == 2 && !isBinary(text))) return phrase;
  const std::optional<Row> row = parseRow(text);
  if (row && (phrase.digits > 0 ? isBinary(text) || row->style == Row::Style::kCells : row->signs() == count))
    phrase.rows = {*row};
  return phrase;
}

// A list has items of one form, and brackets only at its ends.
std::optional<Phrase> asList(std::string_view text, const Outline& outline, const Reading& reading) {
  const Numbers& numbers = outline.numbers;
  if (numbers.empty() || (isBinary(text) && std::ranges::min(numbers) < -1)) return {};  // as the row "-100"
  std::string_view items = std::string_view(outline.tokens).substr(outline.tokens.find_first_not_of(",("));
  if (items.ends_with('.') && !isBinary(text)) items.remove_suffix(numbers.size() > 1 ? 1 : 0);
  items = items.substr(0, items.find_last_not_of(",)") + 1);
  const auto repeats = [&](std::string_view form, std::size_t from = 0) {
    while (from != kNpos && items.substr(from).starts_with(form))
      from = items.find_first_not_of(',', from + form.size());
    return from == kNpos;
  };
  const bool arePairs = reading.shape == Shape::kPairs;
  if (repeats("#")) return asNumbers(text, items, numbers);
  if (repeats("s")) return Phrase{Kind::kSquares, numbers};
  if (repeats("q#:#") || repeats("Q#:#") || repeats("x#:#") ||
      ((arePairs || text.find('{') != kNpos) && repeats("#:#")))
    return Phrase{Kind::kNamedPairs, numbers};
  if ((arePairs || (numbers.size() >= 6 && outline.has(","))) && (repeats("#/#") || repeats("#-#")))
    return Phrase{Kind::kPairs, numbers};
  // A date has the form of the chain 2-4-1-3 too, but larger numbers.
  const std::int64_t largest = std::ranges::max(numbers);
  if (items[0] != '#' || numbers.size() < 3 || largest < 2 || largest > 2 * std::ssize(numbers)) return {};
  if (repeats("-#", 1) || repeats(">#", 1)) return Phrase{Kind::kNumbers, numbers};
  return {};
}

// The rows "0100 0001 1000 0010" and "Q1 -- -- --" have the form of lists too. "#1", "2-", "10 x 10" and
// "q(1,1)" have only the signs of squares, but are no rows.
std::optional<Phrase> asBody(std::string_view text, const Reading& reading) {
  const Outline outline(std::ranges::any_of(text, isDigit) ? text : "");
  const Numbers& numbers = outline.numbers;
  const bool isIndex =
      ((outline.tokens == "?#" && text[0] == '#') || outline.tokens == "#-") && numbers[0] > 0;
  const bool isSize = outline.tokens == "#x#" && numbers[0] == numbers[1] && numbers[0] > 1;
  if (isIndex || isSize || outline.has("q(#")) return std::nullopt;
  std::optional<Phrase> body = asList(text, outline, reading);
  const bool mayBeGrid = reading.shape.value_or(Shape::kGrid) == Shape::kGrid;
  std::vector<Row> rows =
      mayBeGrid && (!body || (isBinary(text) && body->rows.empty())) ? parseRows(text) : std::vector<Row>();
  if (rows.size() > (body && body->kind == Kind::kNumbers ? 1 : 0)) body = {Kind::kRows, {}, std::move(rows)};
  if (body) body->isEnclosed = text.find_first_of("[({])}") != kNpos;
  return body;
}

// "Queen 2 at row 0, column 1", "queen 1 is in column 2" or "{x: 1, y: 0}". The words before the two numbers
// are its label, and those after them its comment.
std::optional<Phrase> asNamedPair(std::string_view text) {
  const Outline outline(text);
  const std::string& tokens = outline.tokens;
  std::size_t row = std::min(tokens.find('r'), tokens.find("y:#"));
  std::size_t column = std::min(tokens.find('c'), tokens.find("x:#"));
  if (row == kNpos || column == kNpos) (row == kNpos ? row : column) = tokens.find("q#");
  const auto [first, second] = std::minmax(row, column);
  if (second == kNpos || outline.hasAny("s") || std::count(&tokens[first], &tokens[second], '#') != 1 ||
      std::ranges::count(tokens.substr(second), '#') != 1)
    return std::nullopt;
  Phrase phrase{Kind::kNamedPairs, {outline.numbers.end() - 2, outline.numbers.end()}};
  if (column < row) std::ranges::reverse(phrase.numbers);
  std::size_t at = text.find_last_of(kDigits);
  phrase.comment = text.substr(at + 1);
  at = text.find_last_of(kDigits, text.find_last_not_of(kDigits, at));
  phrase.label = text.substr(0, text.find_last_not_of(kDigits, at) + 1);
  return phrase;
}

// Where a loop's or a table's index ends: "7.", "7)", or a 7 that a bracket, a tab or a wide gap sets apart.
std::size_t endOfIndex(std::string_view text) {
  const std::size_t digits = text.find_first_not_of(' ');
  const std::size_t gap = text.find_first_not_of(kDigits, digits);
  const std::size_t next = text.find_first_not_of(" \t,\"", gap);
  if (gap == digits || next == kNpos) return kNpos;
  if (text.substr(gap, 2) == ". " || text[gap] == ')') return gap + 1;
  const std::string_view between = text.substr(gap, next - gap);
  const std::string_view rest = trim(text.substr(next));
  const bool isApart = (between == "\t" || between.starts_with("    ")) && words(rest, " ").size() >= 4 &&
                       rest.find_first_not_of(" 0123456789") == kNpos && rest.find("  ") == kNpos;
  return isApart || text[next] == '[' || text[next] == '(' ? next : kNpos;
}

// Other text often ends in a few numbers or dots. So a body after a label must be long or in brackets, unless
// the label numbers it, as "7." and "Solution 7:" do, or names a queen.
bool isAnnounced(const Phrase& body, std::string_view rest, const Outline& label) {
  const bool isIndex = label.hasOnly("#,.):?");
  const bool isNumbered =
      isIndex || ((label.hasAny("aor") && !label.hasAny("ntw")) && label.hasAny("#") && label.hasAny(":>"));
  if (body.kind == Kind::kRows) {
    const bool hasQueen = rest.find_first_of("Qq") != kNpos &&
                          (body.rows[0].width() >= 4 || (body.isEnclosed && isBinary(rest)));
    return hasQueen || body.rows.size() > 1 || rest.starts_with("[[") || label.has("r#") ||
           (isIndex && !body.rows[0].isBlank);
  }
  if (body.digits >= 4) return (isNumbered && label.hasAny(":.)>")) || label.tokens == "a:";
  if (body.digits > 0) return label.hasAny(":") && (rest[0] == '[' || (isNumbered && label.hasAny("a")));
  return body.numbers.size() >= 4 || body.isEnclosed || isNumbered || label.hasAny("qb") ||
         (body.kind != Kind::kNumbers && (body.kind != Kind::kSquares || label.hasAny("Q")));
}

// A label ends at its index, at its last colon or equals sign, before the last brackets, or with its last
// word.
std::optional<Phrase> asLabelledBody(std::string_view text, const Reading& reading) {
  std::size_t afterWords = text.size();
  while (afterWords > 0 && (!isLetter(text[afterWords - 1]) || isDigit(charAt(text, afterWords)) ||
                            isLetter(charAt(text, afterWords))))
    --afterWords;
  const std::size_t afterSign = text.substr(0, text.find_first_of("[({")).find_last_of(":=>") + 1;
  const std::size_t atBrackets = text.find_last_not_of("[({ ", text.find_last_of("[({")) + 1;
  for (const std::size_t start : {endOfIndex(text), std::size_t{0}, afterSign, atBrackets, afterWords}) {
    if (start >= text.size()) continue;
    const std::string_view rest = start > 0 ? trim(text.substr(start)) : text;
    std::optional<Phrase> body = asBody(rest, reading);
    if (body && (start == 0 || isAnnounced(*body, rest, Outline(text.substr(0, start))))) {
      body->label = text.substr(0, start);
      return body;
    }
    if (start == 0 && (body = asNamedPair(text))) return body;
  }
  return std::nullopt;
}

// Within a line, a comment's mark has a space behind it, or stands between a space and a letter.
std::size_t startOfComment(std::string_view text) {
  if (isComment(text)) return 0;
  for (std::size_t at = 0, end = 0; (at = text.find_first_of("#%$/", end)) != kNpos;) {
    end = text.find_first_not_of(text[at], at);
    const bool isApart =
        charAt(text, end) == ' ' || (isLetter(charAt(text, end)) && charAt(text, at - 1) == ' ');
    if (isApart && isComment(text.substr(at, 2))) return at;
  }
  return kNpos;
}

}  // namespace

// Among solutions a line such as "# best: 2 4 1 3" is a board all the same.
Phrase parsePhrase(std::string_view text, const Reading& reading) {
  // The usual rows and lists skip all that follows, for speed.
  if (text.size() > 1 && std::ranges::all_of(text, [](char c) { return c == '.' || c == 'Q'; }))
    return {.kind = Kind::kRows, .rows = {{std::string(text)}}};
  if (std::ranges::all_of(text, [](char c) { return isDigit(c) || c == ' '; }) && text.find("  ") == kNpos)
    return asBody(text, reading).value_or(Phrase{.kind = Kind::kText, .label = std::string(text)});
  std::size_t mark = startOfComment(text);
  if (mark != kNpos && !parseRows(text).empty()) mark = kNpos;
  const std::string_view front = text.substr(0, mark);
  std::optional<Phrase> phrase = asLabelledBody(front, reading);
  if (!phrase && mark != kNpos && reading.wantsSolutions && (phrase = asLabelledBody(text, reading)))
    mark = kNpos;
  if (!phrase) phrase = {.kind = Kind::kText, .label = std::string(front)};
  if (mark != kNpos) phrase->comment = text.substr(mark);
  return std::move(*phrase);
}

}  // namespace nqueens
