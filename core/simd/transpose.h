// Simd::transposeBits for the sets without an instruction for it, in vectors of 16 bytes.
#pragma once

#include <cstdint>

#include "core/simd/shuffle.h"

namespace nqueens {

// It is a template over the set that derives from it, so that each set gets its own copy of the code.
//
// The input is 16 vectors of 2 numbers. A bit's address has 11 binary digits: 5 say the place of its number
// in a lane (t4 to t0), and 6 which of its bits it is (d5 to d0). Each step exchanges some digits:
//
//                      vector           byte            bit
//     input            t3 t2 t1 t0      t4 d5 d4 d3     d2 d1 d0
//     shifts           t3 d2 d1 d0      t4 d5 d4 d3     t2 t1 t0
//     interleavings    d3 d2 d4 d5      d1 d0 t4 t3     t2 t1 t0
template <class Set>
struct BitTransposer {
  using ByteLanes [[gnu::vector_size(16)]] = std::uint8_t;
  using Pair [[gnu::vector_size(16)]] = std::uint64_t;

  static void transposeBits(const std::uint64_t* from, std::uint32_t* low, std::uint32_t* high) {
    Pair v[16];
    const auto number = [&](int place) {
      return from[Set::kLaneParts == 1 ? place : place % 4 + place / 8 * 4 + place / 4 % 2 * 16];
    };
    for (int i = 0; i < 16; ++i) v[i] = Pair{number(i), number(i + 16)};
    exchangeBits<1>(v, 0x5555555555555555);
    exchangeBits<2>(v, 0x3333333333333333);
    exchangeBits<4>(v, 0x0f0f0f0f0f0f0f0f);
    interleave<2>(v);
    interleave<1>(v);
    interleave<2>(v);
    interleave<8>(v);
    for (int i = 0; i < 16; ++i) {
      const int d5 = i & 1, d4 = i >> 1 & 1, d2 = i >> 2 & 1, d3 = i >> 3;
      __builtin_memcpy((d5 == 0 ? low : high) + 16 * d4 + 8 * d3 + 4 * d2, &v[i], sizeof v[i]);
    }
  }

  // Exchanges the vector's digit kDigit with the same digit of the bit. `low` has the bits where it is 0.
  template <int kDigit>
  static void exchangeBits(Pair (&v)[16], std::uint64_t low) {
    for (int i = 0; i < 16; ++i) {
      if ((i & kDigit) != 0) continue;
      const Pair differing = (v[i] >> kDigit ^ v[i + kDigit]) & low;
      v[i] ^= differing << kDigit;
      v[i + kDigit] ^= differing;
    }
  }

  // The vector's digit kDigit becomes the byte's lowest, and the byte's highest takes its place.
  template <int kDigit>
  static void interleave(Pair (&v)[16]) {
    for (int i = 0; i < 16; ++i) {
      if ((i & kDigit) != 0) continue;
      const auto a = ByteLanes(v[i]);
      const auto b = ByteLanes(v[i + kDigit]);
      v[i] = Pair(shuffled<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b));
      v[i + kDigit] = Pair(shuffled<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(a, b));
    }
  }
};

}  // namespace nqueens
