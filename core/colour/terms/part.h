#pragma once

#include <cstdint>

namespace nqueens::colour {

// One of `count` parts of some work, numbered from 0.
struct Part {
  std::uint32_t index = 0;
  std::uint32_t count = 1;

  // Its stretch of `size` things in a row.
  [[nodiscard]] std::uint32_t first(std::uint32_t size) const { return size * index / count; }
  [[nodiscard]] std::uint32_t end(std::uint32_t size) const { return size * (index + 1) / count; }
};

}  // namespace nqueens::colour
