// Picks lanes out of two vectors, on every compiler.
#pragma once

namespace nqueens {

// Lane i of the result is lane kLane[i] of a and b, laid end to end. g++ 11 has only the older built-in
// function. It is static, so that each instruction set keeps its own copy.
template <int... kLane, class Lanes>
[[gnu::always_inline]] static inline Lanes shuffled(Lanes a, Lanes b) {
#if __has_builtin(__builtin_shufflevector)
  return __builtin_shufflevector(a, b, kLane...);
#else
  return __builtin_shuffle(a, b, decltype(a == b){kLane...});
#endif
}

}  // namespace nqueens
