// What can be said of the text that no parser has used. Its words are never obeyed.
#pragma once

#include "core/formats/read/phrases.h"

namespace nqueens {

// Whether the text is plainly no part of a board: a title, a total, an index or decoration.
bool isPlainText(std::string_view text);

// The number of items if they count up or down as a table's head does, such as "1 2 3 4" or "c1,c2,c3". Else
// 0.
int itemsOfHead(const Outline& outline);

// A size that the text has in a form such as "n = 8", "8 x 8" or "8-queens".
struct Size {
  int size;
  bool isAlone;  // The text says nothing else, and so states the size.
};

std::optional<Size> sizeIn(std::string_view text, std::size_t line);

}  // namespace nqueens
