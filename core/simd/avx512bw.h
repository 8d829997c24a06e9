// AVX-512 without a population count: Skylake and Cascade Lake servers.
#pragma once

#include "core/simd/avx512_base.h"
#include "core/simd/transpose.h"

namespace nqueens {
namespace {

struct Avx512bw : Avx512Base<Avx512bw>, BitTransposer<Avx512bw> {
  static constexpr int kLaneParts = 2;

  // This counts bits as the function of that name in avx2.h does.
  template <int kTimes = 1>
  static Words nibbleBits(Words nibbles) {
    const Words table = Words(_mm512_set4_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100));
    return Words(_mm512_shuffle_epi8(__m512i(kTimes * table), __m512i(nibbles)));
  }

  template <int kTimes = 1>
  static Words byteBits(Words v) {
    return nibbleBits<kTimes>(v & 0x0f0f0f0f) + nibbleBits<kTimes>(v >> 4 & 0x0f0f0f0f);
  }

  // A carry-save adder is two ternary operations here.
  static Words byteBits(Words a, Words b, Words c) {
    constexpr int kParity = 0x96;
    constexpr int kMajority = 0xe8;
    return byteBits(Words(_mm512_ternarylogic_epi32(__m512i(a), __m512i(b), __m512i(c), kParity))) +
           byteBits<2>(Words(_mm512_ternarylogic_epi32(__m512i(a), __m512i(b), __m512i(c), kMajority)));
  }

  static Shorts countBits(Words a, Words b, Words c, Words d) {
    return Shorts(byteBits(a, b, c) + byteBits(d));
  }

  template <int kCount>
  static Words addCounts(Words sum, const Words (&v)[kCount], Words mask, const std::uint16_t* numbers) {
    Words bytes{};
    for (const Words nibbles : v) bytes += nibbleBits(nibbles);
    const __m512i halves =
        _mm512_maddubs_epi16(__m512i(bytes), __m512i(mask));  // the mask's bytes are -1 or 0
    return sum +
           Words(_mm512_madd_epi16(_mm512_madd_epi16(halves, _mm512_set1_epi16(-1)), loadWidened(numbers)));
  }
};

}  // namespace

}  // namespace nqueens
