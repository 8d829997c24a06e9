// Lists solutions in lexicographic order, on all threads and in bounded memory.
#pragma once

#include <functional>
#include <stop_token>
#include <string>

#include "core/catalogue/methods.h"
#include "parallel/schedule/resources.h"

namespace nqueens {

// Some consecutive solutions.
struct Page {
  Solutions solutions;
  std::string text = {};
};

struct Listing {
  Puzzle puzzle;  // the solutions are those of its problem
  const Method* method = nullptr;
  bool unique = false;  // only the first of each class, under the puzzle's own symmetries

  // Optional: makes a page's text, `textBytes` a solution. It is called on all threads at once.
  std::function<std::string(const Solutions&)> render = {};
  std::size_t textBytes = 0;

  // Gets the pages in order, one at a time, and returns whether to go on. While it blocks, the search
  // runs only a few pages ahead.
  std::function<bool(const Page&)> consume = {};
};

void listInOrder(const Listing& listing, const Resources& resources, const std::stop_token& stop);

}  // namespace nqueens
