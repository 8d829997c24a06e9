// The steps of a search, as lines of text or as a page that plays them.
#pragma once

#include <cstdint>
#include <string>

#include "core/board/search_step.h"

namespace nqueens {

// Tells a search's steps in words, and counts them.
class StepTeller {
 public:
  explicit StepTeller(int n) : n_(n) {}

  // A numbered line, indented by the row. A solution is drawn below its line.
  std::string tell(const SearchStep& step);

  [[nodiscard]] std::uint64_t steps() const { return tries_ + backs_ + solutions_; }

  // The counts so far, such as "60 squares tried, 16 queens placed, 16 steps back, 2 solutions".
  [[nodiscard]] std::string counts() const;

 private:
  [[nodiscard]] std::string attackersOf(const SearchStep& step) const;

  int n_;
  std::uint64_t tries_ = 0;
  std::uint64_t placings_ = 0;
  std::uint64_t backs_ = 0;
  std::uint64_t solutions_ = 0;
};

// A page that needs no other file.
class StepPage {
 public:
  // Browsers get slow with more.
  static constexpr std::uint64_t kMostSteps = 100'000;

  explicit StepPage(int n) : n_(n) {}

  void add(const SearchStep& step);

  // The two texts stand above and below the board. `isWhole` says whether the steps reach the search's end.
  [[nodiscard]] std::string html(const std::string& introduction, const std::string& ending,
                                 bool isWhole) const;

 private:
  int n_;
  std::string steps_;
};

}  // namespace nqueens
