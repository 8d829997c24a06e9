// AVX-512 without a population count: Skylake and Cascade Lake servers.
#pragma once

#include "core/simd/avx512_base.h"

namespace nqueens {
namespace {

struct Avx512bw : Avx512Base<Avx512bw> {
  // A carry-save adder is two ternary operations here, so add the four vectors up bit by bit first.
  static Shorts countBits(Words a, Words b, Words c, Words d) {
    constexpr int kParity = 0x96;
    constexpr int kMajority = 0xe8;
    const auto lookUp = [](Words v, __m512i table) {
      return Words(_mm512_shuffle_epi8(table, __m512i(v & 0x0f0f0f0f))) +
             Words(_mm512_shuffle_epi8(table, __m512i(v >> 4 & 0x0f0f0f0f)));
    };
    const __m512i once = _mm512_set4_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100);
    const __m512i twice = _mm512_add_epi8(once, once);
    const auto ones = Words(_mm512_ternarylogic_epi32(__m512i(a), __m512i(b), __m512i(c), kParity));
    const auto twos = Words(_mm512_ternarylogic_epi32(__m512i(a), __m512i(b), __m512i(c), kMajority));
    return Shorts(lookUp(ones, once) + lookUp(twos, twice) + lookUp(d, once));
  }
};

}  // namespace

}  // namespace nqueens
