// Solutions in bulk, as the searches hand them to the listing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace nqueens {

// Each row's column, from 0.
using Solution = std::span<const std::uint8_t>;

// A buffer for up to a fixed number of solutions of one board size.
class Solutions {
 public:
  // What `add` throws when there is no room. It ends the search, whose caller then splits the problem.
  struct Full {};

  Solutions(int n, std::size_t capacity) : n_(n), capacity_(capacity) {}

  // Appends the n columns at `columns`.
  void add(const std::uint8_t* columns);

  void keepIf(const std::function<bool(Solution)>& wanted);

  // Puts them in lexicographic order.
  void sort();

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Solution operator[](std::size_t i) const { return {columns_.data() + i * n_, n_}; }

 private:
  std::size_t n_;
  std::size_t capacity_;
  std::size_t size_ = 0;
  std::vector<std::uint8_t> columns_;
};

}  // namespace nqueens
