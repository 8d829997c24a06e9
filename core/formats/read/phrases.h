// Cuts text into phrases, which are what the parsers read. A phrase is the text inside a pair of innermost
// brackets, or else a line. Brackets around a single item, as in "q[1] = 2" or "[ ][Q]", stay a part of their
// line.
#pragma once

#include <deque>

#include "core/formats/read/outline.h"
#include "core/formats/read/text_reader.h"

namespace nqueens {

struct Phrase {
  // What stands between it and the phrase before. A rule is a line such as +---+.
  enum Gap { kNone, kLineEnd, kRule, kBlankLine, kEndOfList, kEndOfFile };

  [[nodiscard]] std::string text() const { return brackets > 0 ? label + "[" + body + "]" : label + body; }

  // The label is all before its brackets, or else up to its index, its last word or its last colon.
  std::string label = {};
  std::string body = {};
  Outline outline = Outline();  // the body's
  std::size_t line = 0;
  Gap gap = kEndOfFile;
  int brackets = 0;       // how many pairs of brackets enclose this phrase alone
  bool isInList = false;  // Further brackets enclose it together with others.
};

class Phrases {
 public:
  using CommentTaker = std::function<void(std::string_view comment, std::size_t line)>;

  // A comment is no phrase. `onComment` gets each as soon as its line is read.
  Phrases(ByteSource source, std::optional<Legend> legend, CommentTaker onComment)
      : text_(std::move(source)), legend_(std::move(legend)), onComment_(std::move(onComment)) {}

  // The phrase so many places ahead. It stays valid until it is dropped.
  const Phrase& operator[](std::size_t ahead);
  void drop(std::size_t count) { ahead_.erase(ahead_.begin(), ahead_.begin() + count); }

  // Offers `take` one whole line after another, as long as it returns true and no phrase is waiting.
  template <class Take>
  void stream(Take take) {
    if (!ahead_.empty() || !pending_.empty() || lists_ > 0 || !text_.hasEndedLine() || legend_) return;
    while ((declined_ = text_.next()) && text_.hasEndedLine() && take(*declined_, text_.line())) continue;
  }

 private:
  void readLine();
  void close(char bracket, char next);
  void endText(std::size_t end = kNpos);
  void add(std::string label, std::string body, int brackets);

  TextReader text_;
  std::optional<Legend> legend_;
  CommentTaker onComment_;
  std::deque<Phrase> ahead_;
  std::optional<std::string_view> declined_;  // the line that ended a stream
  std::string pending_;                       // the text since the last phrase
  std::size_t pendingLine_ = 0;
  std::vector<std::size_t> open_;  // the open brackets' places in `pending_`
  std::size_t lists_ = 0;          // the further open brackets, which were before the last phrase
  Phrase::Gap gap_ = Phrase::kBlankLine;
  bool isInComment_ = false;
  std::exception_ptr error_;
};

}  // namespace nqueens
