// Cuts text into simplified phrases. A list in JSON may be one endless line, so they also end at closing
// brackets, but not at those that only decorate one square or one number.
#pragma once

#include "core/formats/read/signs.h"
#include "core/formats/read/text_reader.h"

namespace nqueens {

class Cutter {
 public:
  struct Cut {
    std::string text = {};
    bool startsLine = false;
  };

  Cutter(ByteSource source, const std::optional<Legend>& legend)
      : text_(std::move(source)), legend_(legend) {}

  // `isInList` says whether a square bracket is open.
  std::optional<Cut> next(bool isInList);

  [[nodiscard]] std::size_t line() const { return text_.line(); }
  [[nodiscard]] bool hasEndedLine() const { return text_.hasEndedLine(); }

 private:
  TextReader text_;
  const std::optional<Legend>& legend_;
};

}  // namespace nqueens
