// The outline of some text is its form without its numbers. That of "Queen 2: (0, 3)" is "queen#:(#,#)".
//
//     #  a whole number       @  a square, as b4        ~  a figure: a decimal, a date or a time
//     ,  , ; | or a tab       :  : or =                 >  > -> or =>
//     (  any opening bracket  )  any closing one        ?  any other sign but - / and .
//
// Words are in lower case, with a space only between two of them. Quotes are left out.
#pragma once

#include <cstdint>

#include "core/formats/read/signs.h"

namespace nqueens {

using Numbers = std::vector<std::int64_t>;

struct Outline {
  explicit Outline(std::string_view text = {});

  // Whether it is one or more of `item`, with at most commas between and after them.
  [[nodiscard]] bool repeats(std::string_view item, std::size_t from = 0) const;

  [[nodiscard]] std::vector<std::string_view> words() const { return nqueens::words(form, " #@~,:>()?-/."); }

  std::string form;
  Numbers numbers;  // one for each #, and a rank and a file from 1 for each @

 private:
  std::size_t takeNumber(std::string_view text, std::size_t at);
  std::size_t takeWord(std::string_view text, std::size_t at);
};

}  // namespace nqueens
