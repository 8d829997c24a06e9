// The shapes "pairs" and "squares", which list the queens one by one.

#include <algorithm>
#include <set>
#include <span>

#include "core/formats/read/parsers.h"

namespace nqueens {
namespace {

// Both kinds of lines count from 0 if one of them is 0, each by itself: "queen 1 is in column 0".
ReadBoard boardOf(std::span<const std::int64_t> pairs, Shape shape, std::size_t line) {
  std::int64_t first[] = {1, 1};
  std::int64_t size = std::ssize(pairs) / 2;
  for (std::size_t i = 0; i < pairs.size() && shape == Shape::kPairs; ++i)
    first[i % 2] *= pairs[i] != 0 ? 1 : 0;
  for (std::size_t i = 0; i < pairs.size(); ++i) size = std::max(size, pairs[i] - first[i % 2] + 1);
  const auto n = static_cast<int>(std::min(size, std::ssize(pairs) / 2 + 1));
  ReadBoard read{{n}, shape, line, static_cast<int>(first[1])};
  for (std::size_t i = 0; i < pairs.size() && !read.fault; i += 2) {
    const auto [row, column] = std::pair(pairs[i] - first[0], pairs[i + 1] - first[1]);
    if (std::min(row, column) < 0 || std::max(row, column) >= n)
      read.fault = fmt::format("queen {} is off the board", i / 2 + 1);
    read.board.queens.push_back(
        {static_cast<int>(shape == Shape::kSquares ? n - 1 - row : row), static_cast<int>(column)});
  }
  return read;
}

// A list ends with its brackets. Without them it ends once it is whole, unless the next queen makes it
// larger.
Match parseList(Phrases& phrases, const Reading& reading, Shape shape, decltype(pairsIn) itemsIn) {
  const Phrase& first = phrases[0];
  Numbers all = itemsIn(first, reading);
  if (all.empty()) return {};
  const bool isClosed = first.brackets > 0 && all.size() > 2;
  std::size_t used = 1;
  std::int64_t most[2] = {};  // the largest row and column so far
  for (Numbers items = all; !isClosed && phrases[used].gap != Phrase::kEndOfList; ++used) {
    for (std::size_t i = 0; i < items.size(); ++i) most[i % 2] = std::max(most[i % 2], items[i]);
    if ((items = itemsIn(phrases[used], reading)).empty()) break;
    const Phrase::Gap gap = phrases[used].gap;
    const bool beginsBoard = gap > Phrase::kLineEnd || items.size() > 2 ||
                             (items[0] <= most[0] && items[1] <= most[1]) ||
                             (gap == Phrase::kLineEnd && used > 1 && phrases[1].gap == Phrase::kNone);
    const bool isLongEnough = std::ssize(all) / 2 >= std::max<std::int64_t>({4, most[0], most[1]});
    if (!first.isInList && beginsBoard && isLongEnough) break;
    all.insert(all.end(), items.begin(), items.end());
  }
  Match match{used, {boardOf(all, shape, first.line)}};
  ReadBoard& read = match.boards[0];
  const auto queens = std::ssize(all) / 2;
  std::set<int> rows;
  for (const Square queen : isSolution(read) ? std::vector<Square>() : read.board.queens)
    rows.insert(queen.row);
  if (!rows.empty() &&
      (3 * std::ssize(rows) <= 2 * queens || (first.outline.repeats("#") && hasBoardsDownwards(phrases))))
    read.mayBeRight = kDownwards;
  if (first.brackets == 0 && all[0] + 1 == queens && isSolution(boardOf(std::span(all).subspan(2), shape, 0)))
    read.mayBeRight = "a list after its size, which you can take out";
  // Brackets show where a list ends, so there a queen too many or too few is a fault and no doubt.
  const std::int64_t lines = std::ranges::max(all) + (std::ranges::count(all, 0) > 0 ? 1 : 0);
  const std::int64_t slack = isClosed || first.isInList ? 1 : 0;
  if (read.fault || read.board.size > queens + slack || queens > lines + slack)
    failAtLine(first.line, "the list that begins here has {}, which is not one for each row of its board",
               counted(queens, "queen"));
  return match;
}

// "Queen 2 at row 0, column 1", "queen 1 is in column 2" or "x: 1, y: 0".
Numbers namedPair(const Outline& outline) {
  const std::vector<std::string_view> parts = words(outline.form, "#");
  if (outline.numbers.size() < 2 || parts.size() != outline.numbers.size() || !outline.form.ends_with('#'))
    return {};
  const auto nameOf = [&](std::size_t back) {
    const std::vector<std::string_view> names = words(parts[parts.size() - back], " ,:(");
    const std::string_view name = names.empty() ? "" : names.back();
    return name == "row" || name == "y"                       ? 'r'
           : name == "column" || name == "col" || name == "x" ? 'c'
           : name == "queen"                                  ? 'q'
                                                              : '?';
  };
  const std::string names = {nameOf(2), nameOf(1)};
  const auto [a, b] = std::pair(outline.numbers.end()[-2], outline.numbers.back());
  if (outline.numbers.size() > 3) return {};
  return names == "rc" || names == "qc"   ? Numbers{a, b}
         : names == "cr" || names == "qr" ? Numbers{b, a}
                                          : Numbers();
}

// Other text often ends in two numbers or a square. So only an index or a queen may label one without
// brackets.
bool isAnnounced(const Phrase& phrase) {
  const std::string label = Outline(phrase.label).form;
  return phrase.brackets > 0 || hasOnly(label, "#().:?-") || label.starts_with("queen");
}

}  // namespace

Numbers pairsIn(const Phrase& phrase, const Reading& reading) {
  const auto& [form, numbers] = phrase.outline;
  if (numbers.size() == 2 && phrase.outline.repeats("#") && form.find(",,#") == kNpos)
    return isAnnounced(phrase) || !reading.wantsSolutions ? numbers : Numbers();
  const bool isAsked = reading.shape == Shape::kPairs;
  if (phrase.outline.repeats("#") && numbers.size() % 2 == 0 && numbers.size() >= 4 &&
      (isAsked || (numbers.size() >= 8 && isSolution(boardOf(numbers, Shape::kPairs, 0)))))
    return numbers;
  if ((isAsked || numbers.size() >= 6) &&
      (phrase.outline.repeats("#/#") || (hasAny(form, ",") && phrase.outline.repeats("#-#"))))
    return numbers;
  const Outline whole = phrase.brackets > 0 ? phrase.outline : Outline(phrase.text());
  for (const char* item : {"q#:#", "x#:#", "q(#):#", "x(#):#", "#:#"}) {
    if (whole.repeats(item) && (item[0] != '#' || isAsked || phrase.brackets > 0)) return whole.numbers;
  }
  return namedPair(whole);
}

Numbers squaresIn(const Phrase& phrase, const Reading& reading) {
  const bool isList = phrase.outline.repeats("@") &&
                      (phrase.outline.numbers.size() > 2 || isAnnounced(phrase) || !reading.wantsSolutions);
  return isList ? phrase.outline.numbers : Numbers();
}

Match parsePairs(Phrases& phrases, const Reading& reading) {
  return parseList(phrases, reading, Shape::kPairs, pairsIn);
}

Match parseSquareNames(Phrases& phrases, const Reading& reading) {
  return parseList(phrases, reading, Shape::kSquares, squaresIn);
}

}  // namespace nqueens
