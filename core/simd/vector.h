// What all instruction sets have in common. The compiler's vector types already give &, |, ^, + and -.
//
// An instruction set is a struct that adds the rest. portable.cpp says what each operation must do.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace nqueens {

using EightHalves [[gnu::vector_size(16)]] = std::uint16_t;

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
  template <int kFirst, class Halves>
  static Halves interleave(Halves a, Halves b) {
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
