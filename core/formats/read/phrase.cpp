#include "core/formats/read/phrase.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

#include "core/base/text.h"
#include "core/formats/read/outline.h"
#include "core/formats/read/signs.h"
#include "nqueens/error.h"

namespace nqueens {
namespace {

using Kind = Phrase::Kind;
using Words = std::vector<std::string_view>;
constexpr std::size_t kNone = std::string_view::npos;
constexpr std::string_view kDigits = "0123456789";

bool isLetter(char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; }

// One that is too large is off every board all the same.
std::optional<std::int64_t> numberOf(std::string_view word) {
  std::int64_t number = INT32_MAX;
  const char* const end = word.data() + word.size();
  if (word.empty() || std::from_chars(word.data(), end, number).ptr != end) return std::nullopt;
  return std::clamp<std::int64_t>(number, -2, INT32_MAX);
}

// Three letters in a row, which are not all squares.
bool hasWord(std::string_view text) {
  int letters = 0;
  for (const char c : text) {
    letters = isLetter(c) ? letters + (meaningOf(c) == Meaning::kNone || letters > 0 ? 1 : 0) : 0;
    if (letters == 3) return true;
  }
  return false;
}

std::optional<Phrase> asNumbers(const Words& parts, std::string_view text) {
  Phrase phrase{Kind::kNumbers};
  for (const std::string_view part : parts) {
    const std::optional<std::int64_t> number = numberOf(part);
    if (!number || (part[0] == '-' && text.find_first_of("23456789") == kNone && part != "-1"))
      return std::nullopt;
    phrase.numbers.push_back(*number);
  }
  if (parts.size() == 1) phrase.digits = parts[0].size();
  const auto labels = std::ranges::count_if(phrase.numbers, [](std::int64_t number) { return number > 1; });
  if (labels > 2) return phrase;
  const bool isBinary = text.find_first_of("23456789") == kNone;
  const std::optional<Row> row = isBinary || parts.size() != 2 ? parseRow(text) : std::nullopt;
  // Among other numbers, 10 and 11 are not two squares each.
  const auto isFilled = [](char square) { return square != ' '; };
  if (row &&
      ((parts.size() == 1 && isBinary) || std::ranges::count_if(row->squares, isFilled) == std::ssize(parts)))
    phrase.rows = {*row};
  return phrase;
}

// "b4", and chess's "Qb4". A table's head "c1,c2,c3" has one file and ranks in order, which no board has.
std::optional<Phrase> asSquares(const Words& parts) {
  Phrase phrase{Kind::kSquares};
  bool isHead = parts.size() > 1;
  for (std::string_view part : parts) {
    if (part.size() > 2 && part[0] == 'Q' && std::islower(static_cast<unsigned char>(part[1])) != 0)
      part.remove_prefix(1);
    const std::size_t letters = std::ranges::find_if_not(part, isLetter) - part.begin();
    const std::optional<std::int64_t> rank = numberOf(part.substr(letters));
    if (letters < 1 || letters > 2 || !rank || *rank < 0) return std::nullopt;
    std::int64_t file = 0;
    for (const char c : lowerCase(part.substr(0, letters))) file = 26 * file + c - 'a' + 1;
    std::vector<std::int64_t>& numbers = phrase.numbers;
    isHead &= numbers.empty() || (file == numbers.back() && *rank == numbers.end()[-2] + 1);
    numbers.insert(numbers.end(), {*rank, file});
  }
  return isHead ? Phrase{Kind::kWords} : phrase;
}

// Chess's FEN has a number for each run of open squares.
std::string withRunsWrittenOut(std::string_view rank) {
  std::string squares;
  for (const char* at = rank.data(); at != rank.data() + rank.size();) {
    std::uint8_t run = 0;
    const char* const end = std::from_chars(at, rank.data() + rank.size(), run).ptr;
    squares += end == at ? std::string(1, *at) : std::string(run, '.');
    at = std::max(end, at + 1);
  }
  return squares;
}

// Several rows stand in one phrase between quotes, between slashes, or as many as they are long.
std::vector<std::string> textsOfRows(std::string_view text) {
  const std::size_t quote = text.find_first_of("\"'");
  std::vector<std::string> rows;
  if (quote != kNone) {
    for (std::size_t at = quote, end = 0; at != kNone; at = text.find(text[quote], end + 1)) {
      end = std::min(text.find(text[quote], at + 1), text.size() - 1);
      rows.emplace_back(text.substr(at + 1, end - at - 1));
    }
    if (std::ranges::any_of(rows, [](const std::string& row) {
          return row.size() > 1 && (trim(row).size() > 1 || row.size() > 3);
        }))
      return rows;
  } else if (std::ranges::count(text, '/') >= 3) {
    const bool isFen = text.find_first_of(".23456789") != kNone && text.find('.') == kNone;
    for (const std::string_view rank : words(isFen ? words(text, " \t")[0] : text, "/"))
      rows.push_back(isFen ? withRunsWrittenOut(rank) : std::string(rank));
    return rows;
  } else {
    const Words parts = words(text, kPunctuation);
    if (parts.size() > 2 &&
        std::ranges::all_of(parts, [&](std::string_view part) { return part.size() == parts.size(); }))
      return {parts.begin(), parts.end()};
  }
  return {std::string(text)};
}

std::optional<Phrase> asRows(const std::vector<std::string>& texts) {
  Phrase phrase{Kind::kRows};
  for (const std::string& text : texts) {
    const std::optional<Row> row = parseRow(text);
    if (!row) return std::nullopt;
    phrase.rows.push_back(*row);
  }
  return texts.empty() ? std::nullopt : std::optional(phrase);
}

bool isFrame(std::string_view text) {
  const bool hasLongCells =
      text.find('|') != kNone && text.find("--") != kNone && std::ranges::count(text, '|') > 2;
  return text.find_first_not_of("+=~:-_| \t") == kNone &&
         (text.find_first_of("+=~:") != kNone || hasLongCells);
}

std::optional<Phrase> asPartOfBoard(std::string_view text) {
  const Words parts = words(text, kPunctuation);
  const auto isDigitOrSpace = [](char c) { return c == ' ' || (c >= '0' && c <= '9'); };
  if (!parts.empty() && std::ranges::all_of(text, isDigitOrSpace)) return asNumbers(parts, text);
  if (isFrame(text) ||
      (parts.empty() && text.find_first_of("[](){}") != kNone && text.find_first_of("\"'") == kNone &&
       std::ranges::count(text.substr(text.find_last_of("[({") + 1), ',') < 2))
    return Phrase{};
  const std::vector<std::string> rows = textsOfRows(text);
  const bool areRows = rows.size() > 1 && text.find_first_of("23456789") == kNone;
  if (auto phrase = parts.empty() || areRows ? std::nullopt : asNumbers(parts, text)) return phrase;
  if (auto phrase = asRows(rows)) return phrase;
  return parts.empty() ? Phrase{} : asSquares(parts);
}

// "Solution 2:", "q =", "2.", "array(" or "The answer is". What follows it must be more than one number.
std::optional<Phrase> afterLabel(std::string_view text) {
  const std::size_t bracket = std::min(text.find_first_of("[({"), text.size());
  const std::size_t sign = text.substr(0, bracket).find_last_of(":=>");
  const std::size_t digits = text.find_first_not_of("0123456789 ");
  const std::size_t afterWords = text.rend() - std::find_if(text.rbegin(), text.rend(), isLetter);
  for (const std::size_t start :
       {sign != kNone ? sign + 1 : kNone, text.find_last_of("[({"),
        digits > 0 && digits != kNone && text.substr(digits, 2) == ". " ? digits + 1 : kNone, afterWords}) {
    std::string_view rest = start < text.size() ? trim(text.substr(start)) : "";
    if (rest.ends_with('.') && rest.find_first_of("23456789") != kNone) rest.remove_suffix(1);
    if (rest.empty() || start == 0) continue;
    std::optional<Phrase> phrase = asJoinedNumbers(Outline(rest));
    if (!phrase) phrase = asPartOfBoard(rest);
    if (!phrase || phrase->kind == Kind::kNothing) continue;
    const bool isEnclosed = rest.find_first_of("[({") != kNone;
    const std::size_t size = phrase->kind == Kind::kRows
                                 ? phrase->rows[0].squares.size()
                                 : std::max(phrase->numbers.size(),
                                            phrase->digits >= 4 && start != afterWords ? phrase->digits : 0);
    const bool hasQueen = phrase->kind != Kind::kRows || rest.find_first_of("Qq") != kNone;
    if (!hasQueen || size < (!isEnclosed ? 4 : phrase->kind == Kind::kRows ? 1 : 2)) continue;
    const std::string lower = lowerCase(text);
    const auto isThere = [&](const char* word) { return lower.find(word) != kNone; };
    if (phrase->digits > 0 && std::ranges::none_of(std::array{"solution ", "board", "no."}, isThere))
      continue;
    if (start != afterWords && text[start] == ' ') phrase->label = text.substr(0, start + 1);
    return phrase;
  }
  return std::nullopt;
}

// Without the number that a loop or a table puts first, where a bracket, a tab or a wide gap sets it apart.
std::string_view withoutIndex(std::string_view text) {
  const std::size_t digits = text.find_first_not_of(' ');
  const std::size_t gap = text.find_first_not_of(kDigits, digits);
  const std::size_t next = text.find_first_not_of(" \t,\"", gap);
  if (gap == digits || next == kNone) return text;
  const std::string_view between = text.substr(gap, next - gap);
  const std::string_view rest = trim(text.substr(next));
  const bool isApart = (between == "\t" || between.starts_with("    ")) && words(rest, " ").size() >= 4 &&
                       rest.find_first_not_of(" 0123456789") == kNone && rest.find("  ") == kNone;
  return isApart || text[next] == '[' || text[next] == '(' ? text.substr(next) : text;
}

// Dates, times and decimals are not a list's numbers.
std::size_t smallNumbersIn(std::string_view text) {
  std::size_t numbers = 0;
  for (std::size_t at = 0; (at = text.find_first_of("0123456789", at)) != kNone; ++numbers) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789.:/", at), text.size());
    if (end - at > 3) return 0;
    at = end;
  }
  return numbers;
}

// A line that is nearly all squares, or nearly all numbers, has a slip and is no title.
void refuseIfNearlyPartOfBoard(std::string_view text) {
  const Words parts = words(text, kPunctuation);
  const auto isNumber = [](std::string_view part) { return numberOf(part).has_value(); };
  const auto isEntry = [&](std::string_view part) { return isNumber(part) || asSquares({part}); };
  const auto isSigns = [](std::string_view part) {
    return std::ranges::all_of(part, [](char c) { return meaningOf(c) != Meaning::kNone; });
  };
  const auto refuse = [&](const auto& fits, const std::string& what) {
    const auto odd = std::ranges::find_if_not(parts, fits);
    throw InvalidInput(quote(odd != parts.end() ? *odd : text) + " does not fit in " + what);
  };
  const auto entries = static_cast<std::size_t>(std::ranges::count_if(parts, isEntry));
  const auto letters = static_cast<std::size_t>(std::ranges::count_if(text, isLetter));
  if ((entries >= 3 && entries > 2 * (parts.size() - entries)) ||
      (entries == 2 && parts.size() == 3 && letters > entries && !hasWord(text) &&
       std::ranges::none_of(parts, isNumber)) ||
      smallNumbersIn(text) > std::max<std::size_t>(3, letters)) {
    letters < entries ? refuse(isNumber, "a list of numbers")
                      : refuse(isEntry, "a list of columns or squares");
  }
  const auto hasQueen = [&](std::string_view part) { return isSigns(part) && part.find('Q') != kNone; };
  const auto isOpenOrComma = [](char c) {
    return c == '.' || c == '_' || c == ',' || c == ';' || c == '\t' || c == '|';
  };
  if (hasWord(text) && std::ranges::any_of(parts, hasQueen) && std::ranges::count_if(text, isOpenOrComma) > 2)
    refuse(isSigns, "a row of a grid");

  std::size_t squares = 0;
  std::size_t unknown = 0;
  std::size_t first = kNone;
  for (std::size_t at = 0; at < text.size(); at += characterAt(text, at).size()) {
    if (kPunctuation.find(text[at]) != kNone) continue;
    ++(meaningOf(text[at]) != Meaning::kNone ? squares : unknown);
    if (unknown == 1) first = std::min(first, at);
  }
  if (unknown == 0 || squares <= 2 * unknown || hasWord(text)) return;
  throw InvalidInput("unknown character " + quote(characterAt(text, first)) + " at position " +
                     std::to_string(first + 1) +
                     "; a queen is Q or 1, an open square . _ - or 0, and a blocked one * x or #, unless "
                     "--legend says otherwise");
}

}  // namespace

Phrase parsePhrase(std::string_view text) {
  // The usual rows skip all that follows, for speed.
  if (text.size() > 1 && std::ranges::all_of(text, [](char c) { return c == '.' || c == 'Q'; }))
    return {.kind = Kind::kRows, .rows = {{std::string(text)}}};
  text = withoutIndex(text);
  const bool hasDigits = text.find_first_of(kDigits) != kNone;
  const Outline outline(hasDigits && text.find_first_not_of(" 0123456789,[]") != kNone ? text : "");
  std::optional<Phrase> phrase = asTitle(outline);
  if (!phrase) phrase = asJoinedNumbers(outline);
  if (!phrase) phrase = asPartOfBoard(text);
  if (!phrase) phrase = asNamedPair(outline);
  if (!phrase) phrase = afterLabel(text);
  if (phrase) return std::move(*phrase);
  refuseIfNearlyPartOfBoard(text);
  return {Kind::kWords};
}

}  // namespace nqueens
