// Cuts text into phrases, and hands them out one by one with a look ahead. A list in JSON may be one endless
// line, so they also end at closing brackets, but not at those that only decorate one square or one number.
#pragma once

#include <deque>

#include "core/formats/read/other_text.h"
#include "core/formats/read/phrase.h"

namespace nqueens {

class Phrases {
 public:
  Phrases(ByteSource source, const Reading& reading, OtherText& other)
      : text_(std::move(source)), reading_(reading), other_(other) {}

  Phrase& peek(std::size_t ahead = 0);

  // These functions give the phrase's label and comment to `other`, so that no text is passed over unseen.
  Phrase take();
  Row takeRow();  // the next of its rows, which are in reverse order

 private:
  std::optional<std::string> cut(bool startsLine, bool& isWrapped);
  void parseNext();

  TextReader text_;
  const Reading& reading_;
  OtherText& other_;
  std::deque<Phrase> ahead_;
  std::size_t line_ = 0;      // where the last cut began
  std::size_t bodyLine_ = 0;  // the line of the last body that was taken
  std::ptrdiff_t depth_ = 0;  // how many square brackets are open
  char lastSign_ = ' ';
  bool isAfterGap_ = false;
};

}  // namespace nqueens
