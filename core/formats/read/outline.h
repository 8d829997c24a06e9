// Phrases that are known by their outline: the text in lower case, with a # for each number, and without
// spaces and quotes. That of "Q_4 = 3" is "q_#=#".
#pragma once

#include <initializer_list>
#include <string>

#include "core/formats/read/phrase.h"

namespace nqueens {

struct Outline {
  explicit Outline(std::string_view text);

  // Whether it is a list of `least` or more items, all of one of the `forms`.
  [[nodiscard]] bool isListOf(std::initializer_list<std::string_view> forms, std::size_t least = 1) const;

  [[nodiscard]] std::size_t find(std::string_view word) const { return signs.find(word); }
  [[nodiscard]] bool has(std::string_view word) const { return find(word) != std::string::npos; }

  std::string signs;  // the text's own # is a % here
  std::vector<std::int64_t> numbers;
};

// "#3", "No. 3" or "3)" number a board, and "8 x 8" or "N = 8" state its size.
std::optional<Phrase> asTitle(const Outline& text);

// Numbers with other signs between them than commas: "{0: 1, 1: 3}", "q1 = 2", "[1/2, 2/4, 3/1]" or "2 -> 4
// -> 1".
std::optional<Phrase> asJoinedNumbers(const Outline& text);

// "Queen 2 at row 0, column 1", "queen 1 is in column 2", or "{x: 1, y: 0}".
std::optional<Phrase> asNamedPair(const Outline& text);

}  // namespace nqueens
