// Sets of rows, columns or diagonals as bit masks.
#pragma once

#include <cassert>
#include <cstdint>

namespace nqueens {

using Mask = std::uint64_t;

constexpr Mask bit(int line) {
  assert(0 <= line && line < 64);
  return Mask{1} << line;
}

// Lines 0 to n - 1. A plain (1 << n) - 1 is undefined at n = 64.
constexpr Mask allLines(int n) { return n == 64 ? ~Mask{0} : bit(n) - 1; }

constexpr Mask lowestBit(Mask lines) { return lines & -lines; }

constexpr Mask withoutLowestBit(Mask lines) { return lines & (lines - 1); }

// std::has_single_bit calls a library function where the CPU may lack a population count.
constexpr bool isOneLine(Mask lines) { return lines != 0 && withoutLowestBit(lines) == 0; }

// The same lines, counted from the other side of a board that is `width` lines wide.
constexpr Mask reversed(Mask lines, int width) {
  if (width == 0) return 0;
  lines = (lines & 0x5555555555555555) << 1 | (lines >> 1 & 0x5555555555555555);
  lines = (lines & 0x3333333333333333) << 2 | (lines >> 2 & 0x3333333333333333);
  lines = (lines & 0x0f0f0f0f0f0f0f0f) << 4 | (lines >> 4 & 0x0f0f0f0f0f0f0f0f);
  return __builtin_bswap64(lines) >> (64 - width);
}

}  // namespace nqueens
