// The outline of some text has a character for each of its tokens. That of "Queen 2: (0, 3)" is "q#:(#,#)".
//
//     #  a whole number       s  a square, as b4        f  a figure: a decimal, a date or a time
//     ,  , ; | or a tab       :  : or =                 >  > -> or =>
//     (  any opening bracket  )  any closing one        ?  any other sign but - / and .
//
// A word has its letter from the lexicon in outline.cpp, or else l if it is one letter and w if it is more.
// Spaces and quotes have no character.
#pragma once

#include <cstdint>
#include <set>

#include "core/formats/read/signs.h"

namespace nqueens {

using Numbers = std::vector<std::int64_t>;

struct Outline {
  // Only prose has figures and a vocabulary. In a list, "2-4-1" is three numbers.
  explicit Outline(std::string_view text, bool isProse = false);

  [[nodiscard]] bool hasAny(std::string_view of) const { return tokens.find_first_of(of) != kNpos; }
  [[nodiscard]] bool hasOnly(std::string_view of) const { return tokens.find_first_not_of(of) == kNpos; }
  [[nodiscard]] bool has(std::string_view run) const { return tokens.find(run) != kNpos; }

  std::string tokens;
  Numbers numbers;                   // one for each #, and a rank and a file from 1 for each s
  std::set<std::string> vocabulary;  // its words of two letters or more

 private:
  std::size_t takeNumber(std::string_view text, std::size_t at, bool isProse);
  std::size_t takeWord(std::string_view text, std::size_t at, bool isProse);
};

}  // namespace nqueens
