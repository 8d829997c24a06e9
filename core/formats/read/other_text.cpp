#include "core/formats/read/other_text.h"

#include <algorithm>
#include <utility>

namespace nqueens {
namespace {

// The most numbers and squares that follow each other with only signs between them.
int longestRun(const Outline& words) {
  int longest = 0;
  int run = 0;
  for (const char token : words.tokens) {
    run = token == '#' || token == 's' ? run + 1 : isLetter(token) || token == ':' || token == '(' ? 0 : run;
    longest = std::max(longest, run);
  }
  return longest;
}

// Whether the numbers count up, as in the head "row 1, row 2, row 3".
bool countsUp(const Outline& words) {
  const auto isStep = [](std::int64_t a, std::int64_t b) { return b != a + 1; };
  return words.numbers.size() >= 3 && !words.has(":#") &&
         std::ranges::adjacent_find(words.numbers, isStep) == words.numbers.end();
}

// Prose has a different word for each number or two, and a list repeats its words or has none. A line that is
// nearly all squares has a slip.
void refuseIfLikeBoard(std::string_view text, const Outline& prose, std::size_t line) {
  const auto isSign = [](char c) { return c != ' ' && meaningOf(c) != Meaning::kNothing; };
  const auto isOdd = [&](char c) {
    return !isSign(c) && kPunctuation.find(c) == kNpos && (c & 0xc0) != 0x80;
  };
  const auto isWord = [&](const std::string& word) { return std::ranges::count_if(word, isOdd) >= 2; };
  const std::size_t odd = std::ranges::find_if(text, isOdd) - text.begin();
  if (odd < text.size() && std::ranges::count_if(text, isSign) > 2 * std::ranges::count_if(text, isOdd) &&
      std::ranges::none_of(prose.vocabulary, isWord) && !prose.hasOnly("?#fSo)-:.,")) {
    failAtLine(line,
               "unknown character {} at position {}; a queen is Q or 1, an open square . _ - or 0, and a "
               "blocked one * x or #, unless --legend says otherwise",
               quote(characterAt(text, odd)), odd + 1);
  }
  const auto isGap = [](char c) { return std::string_view("._,;\t|").find(c) != kNpos; };
  const bool isLikeRow = prose.hasAny("q") && std::ranges::count(words(text, " .,;\t|_"), "Q") > 0 &&
                         std::ranges::count_if(text, isGap) > 2;
  const bool isLikeList = prose.numbers.size() > std::max<std::size_t>(2, 2 * prose.vocabulary.size());
  if (isLikeRow || prose.has("q#:?") || longestRun(prose) >= 3 || (isLikeList && !countsUp(prose)))
    failAtLine(line, "{} is nearly a part of a board; mend it or take it out", quote(trim(text)));
}

}  // namespace

// Beside a single board, a number may stand only in a label, in a title above the board, or in a tally.
void OtherText::take(std::string_view text, Place place, std::size_t line) {
  if (text.find_first_not_of(kPunctuation) == kNpos) return;
  if (place != Place::kLabel && std::exchange(lines.last, line) != line && !lines.count++) lines.first = line;
  Outline words(text, true);
  // A comment with squares in it was taken out on purpose, so its words say nothing either.
  const bool isFree = isComment(text) && !reading.wantsSolutions;
  if (isFree && (words.hasAny("s") || longestRun(words) > 1)) return;
  takeStatements(words, place != Place::kAfterBody, line);
  if (!isFree) refuseIfLikeBoard(text, words, line);
  if (reading.wantsSolutions) return;
  const bool isTitle =
      words.hasAny("tz") || (!hasBoardBegun && !words.hasAny("rcRCxyqb") && text.find('=') == kNpos);
  const bool hasNumber = words.hasAny("#") && place != Place::kLabel && !isTitle && !countsUp(words);
  const auto reason = [&] {
    return quote(trim(text)) + " has a number or a square; mend it or put # before it";
  };
  if (!isFree && words.hasAny("s")) failAtLine(line, "{}", reason());
  if (!isFree && (hasNumber || longestRun(words) > 1 || words.tokens == "f")) doubt(line, reason());
  if (!isFree)
    endsInStatement = words.hasAny("Sbdi") && (place == Place::kLabel || words.hasOnly("Sbdia:,()"));
  obey(text, words, place, line);
}

void OtherText::takeNumber(std::int64_t number, std::size_t line) {
  take(std::to_string(number), Place::kAlone, line);
  doubtfulSizes = {number - 1, number + 1};
  if (!reading.wantsSolutions && !hasBoardBegun && number > 1) stateSize(number, line);
}

// Each of "8 x 8", "n = 8", "size 8", "num(8)", "8-queens" and "numdiags = 3" becomes one S in the outline.
void OtherText::takeStatements(Outline& words, bool isAlone, std::size_t line) {
  for (const std::string_view form : {"#x#", "n:#", "n#", "n(#", "m:#", "R:#", "C:#", "#-Q", "Q:#"}) {
    const std::size_t at = words.tokens.find(form);
    if (at == kNpos || (form == "Q:#" && !reading.wantsSolutions)) continue;
    const std::string before = words.tokens.substr(0, at);
    const auto number =
        words.numbers.begin() + std::ranges::count(before, '#') + 2 * std::ranges::count(before, 's');
    const std::int64_t stated = *number;
    if (form == "#x#" && number[1] != stated) continue;
    words.numbers.erase(number, number + std::ranges::count(form, '#'));
    words.tokens.replace(at, form.size(), "S");
    // A logic program counts up to its size, and solutions may be of several.
    if (reading.wantsSolutions || (form == "n(#" && size == stated - 1)) size.reset();
    doubtfulSizes = {1, stated - 1};
    if (form[0] == 'm') {
      diagonals = stated;
    } else if (!reading.wantsSolutions || (words.vocabulary.empty() && words.hasOnly("Sn:,") && isAlone)) {
      stateSize(stated, line);
    }
  }
}

void OtherText::stateSize(std::int64_t stated, std::size_t line) {
  if (stated < 0 || stated > Board::kMaxEmptySize)
    failAtLine(line, "a board's size is from 0 to {}, not {}", Board::kMaxEmptySize, stated);
  if (size && size != stated)
    failAtLine(line, "this states the size {}, and line {} {}", stated, sizeLine, *size);
  size = stated;
  sizeLine = line;
}

// The letters are those of the lexicon in outline.cpp.
void OtherText::obey(std::string_view text, const Outline& words, Place place, std::size_t line) {
  const std::string lower = lowerCase(trim(text));
  const bool isPlain = !words.hasAny("w");
  const auto has = [&](const char* part) { return lower.find(part) != kNpos; };
  for (const std::string pair : {"yx", "RC", "rc"}) {
    const auto [row, column] = std::pair(words.tokens.find(pair[0]), words.tokens.find(pair[1]));
    if (row != kNpos && column != kNpos) isColumnFirst = column < row;
  }
  isColumnFirst |= words.has("cF");
  if (words.hasAny("z") && (has("one") || words.numbers == Numbers{1})) first = 1;
  if (has(" 0..") || (words.hasAny("z") && (has("zero") || words.numbers == Numbers{0}))) first = 0;
  const bool hidesLines = (has("/*") || has("%*")) && !has("*/") && !has("*%");
  if (hidesLines || words.has("x:q") || (isColumnFirst && !isPlain && words.hasAny("cCx") && !reading.shape))
    doubt(line, quote(trim(text)) + " leaves in doubt how to read what follows; take it out");

  // In JSON, only the last key of a label is its list's.
  Outline key = words;
  if (place == Place::kLabel)
    key.tokens.erase(0, key.tokens.rfind(',', key.tokens.find_last_of("abdiqQuw")) + 1);
  const bool leadsOn = place == Place::kLabel || key.tokens.ends_with(':') || key.has(":(");
  const bool isNegated = (key.hasAny("u") && (leadsOn || isPlain)) || key.has("oq") || key.has("oQ");
  const bool isStrange = key.hasAny("w") || key.has("r#") || lower.find_first_of("-!~\\") <= 1;
  std::optional<Role> named;  // each line overrules those above it
  if (key.hasAny("wa") && role >= Role::kBlocked && !isComment(text)) named = Role::kUnknown;
  if (key.hasAny("qQi") && (leadsOn || isPlain)) named = Role::kQueens;
  if (isStrange && leadsOn && !isComment(text) && !reading.shape) named = Role::kUnknown;
  if (isNegated && !reading.shape) named = Role::kDoubtful;
  if (key.has("d:")) named = Role::kDiagonals;
  if (key.hasAny("b")) named = isStrange || key.hasAny("dqQuo#") ? Role::kDoubtful : Role::kBlocked;
  const bool isAfterwards = place == Place::kAfterBody && !leadsOn;
  isRoleNamed &= place != Place::kAlone || isComment(text) || !hasBoardBegun || !key.hasAny("w");
  if (!named || (isAfterwards && (named == role || named == Role::kUnknown))) return;
  if (isAfterwards) doubt(line, kRoleInDoubt);
  roleLine = line;
  isRoleNamed = std::exchange(role, *named) != named || !key.hasAny("w#");
  // Problem 79 numbers its lines from 0, and problem 80 from 1.
  const bool isParameter = has("blocks") && (has("=") || has(" be"));
  listFirst = key.hasAny("di") ? 0 : role == Role::kBlocked && isParameter ? std::optional(1) : std::nullopt;
}

}  // namespace nqueens
