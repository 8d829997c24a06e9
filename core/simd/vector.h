// Operations that are the same on every instruction set.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "core/simd/operations.h"

namespace nqueens {

template <class Simd>
struct Vector {
  using Words = typename Simd::Words;  // lanes of 32 bits
  static constexpr int kLanes = sizeof(Words) / sizeof(std::uint32_t);

  template <class T = Words>
  static T load(const void* from) {
    T value;
    __builtin_memcpy(&value, from, sizeof value);
    return value;
  }

  template <class T>
  static void store(void* to, T value) {
    __builtin_memcpy(to, &value, sizeof value);
  }

  static Words broadcast(std::uint32_t value) { return Words{} + value; }

  // In each 128 bits, takes 4 of a's and 4 of b's 16-bit lanes in turn, starting at lane kFirst.
  //
  //     interleave<0>   a0 b0 a1 b1 a2 b2 a3 b3
  //     interleave<4>   a4 b4 a5 b5 a6 b6 a7 b7
  template <int kFirst, class Shorts>
  static Shorts interleave(Shorts a, Shorts b) {
    return [&]<int... kLane>(std::integer_sequence<int, kLane...>) {
      return __builtin_shufflevector(a, b,
                                     (kLane / 8 * 8 + kFirst + kLane % 8 / 2 + kLane % 2 * 2 * kLanes)...);
    }
    (std::make_integer_sequence<int, 2 * kLanes>());
  }

  // The position of each lane's only set bit, read from its exponent as a float.
  static Words bitIndex(Words bits) {
    using Ints = decltype(bits == Words{});
    const auto floats = __builtin_convertvector(Ints(bits), typename Simd::Floats);
    return ((Words(floats) >> 23) - 127) & 31;
  }
};

}  // namespace nqueens
