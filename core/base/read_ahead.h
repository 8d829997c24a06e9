// A loop for work that decides where it stores from what it has just loaded.
//
// Many servers let no load pass an earlier store whose address is not known yet, as a defence against
// Spectre. Each round of a plain loop then waits for the whole of the round before, which takes several times
// as long.
#pragma once

#include <cstddef>

namespace nqueens {

// Calls write(i, read(i)) for each i below `count`, but reads kAhead items before it writes any of them.
template <std::size_t kAhead, class Read, class Write>
[[gnu::always_inline]] inline void readAhead(std::size_t count, Read read, Write write) {
  std::size_t i = 0;
  for (; i + kAhead <= count; i += kAhead) {
    decltype(read(i)) items[kAhead];
#pragma GCC unroll 16
    for (std::size_t k = 0; k < kAhead; ++k) items[k] = read(i + k);
#pragma GCC unroll 16
    for (std::size_t k = 0; k < kAhead; ++k) write(i + k, items[k]);
  }
#pragma GCC unroll 1
  for (; i < count; ++i) write(i, read(i));
}

}  // namespace nqueens
