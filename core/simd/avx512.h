// AVX-512 with VPOPCNTDQ, BITALG, VBMI, VNNI and GFNI: Ice Lake, Zen 4 and later.
#pragma once

#include "core/simd/avx512_base.h"

namespace nqueens {
namespace {

struct Avx512 : Avx512Base<Avx512> {
  static constexpr int kLaneParts = 1;

  static Shorts countBits(Words a, Words b, Words c, Words d) {
    const auto bits = [](Words v) { return Shorts(_mm512_popcnt_epi8(__m512i(v))); };
    return (bits(a) + bits(b)) + (bits(c) + bits(d));
  }

  template <int kCount>
  static Words addCounts(Words sum, const Words (&v)[kCount], Words mask, const std::uint16_t* numbers) {
    Words bits{};
    // An AND of three is one instruction, so this one comes free with the caller's.
    for (const Words one : v) bits += Words(_mm512_popcnt_epi32(__m512i(one & mask)));
    return Words(_mm512_dpwssd_epi32(__m512i(sum), __m512i(bits), loadWidened(numbers)));
  }

  // Each 8 numbers are a matrix of 8 x 8 bytes, which a permutation transposes. Each row is then a matrix of
  // 8 x 8 bits, which GFNI transposes. That gives a vector with a byte for each d, and four of them are
  // merged:
  //
  //     a0 a1 ... a63     b0 b1 ... b63     c0 c1 ... c63     d0 d1 ... d63
  //     a0 b0 c0 d0  a1 b1 c1 d1  ...
  static void transposeBits(const std::uint64_t* from, std::uint32_t* low, std::uint32_t* high) {
    const auto byByte = __m512i(Longs{0, 1, 2, 3, 4, 5, 6, 7} * 0x0101010101010101 + 0x0008101820283038);
    const auto identity = __m512i(Longs{} + 0x8040201008040201);
    __m512i eights[4];
    for (std::size_t i = 0; i < 4; ++i) {
      eights[i] = _mm512_gf2p8affine_epi64_epi8(
          identity, _mm512_permutexvar_epi8(byByte, _mm512_loadu_si512(from + 8 * i)), 0);
    }
    constexpr Words kLane = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    for (unsigned half = 0; half < 2; ++half) {
      const auto bytes = __m512i((kLane * 2 + 32 * half) * 0x01010101 + 0x41014000);
      const __m512i ab = _mm512_permutex2var_epi8(eights[0], bytes, eights[1]);
      const __m512i cd = _mm512_permutex2var_epi8(eights[2], bytes, eights[3]);
      for (unsigned quarter = 0; quarter < 2; ++quarter) {
        const auto shorts = __m512i((kLane + 16 * quarter) * 0x00010001 + 0x00200000);
        _mm512_storeu_si512((half == 0 ? low : high) + 16 * quarter,
                            _mm512_permutex2var_epi16(ab, shorts, cd));
      }
    }
  }
};

}  // namespace

}  // namespace nqueens
