// AVX-512 with the population counts of VPOPCNTDQ and BITALG: Ice Lake, Zen 4 and later.
#pragma once

#include "core/simd/avx512_base.h"

namespace nqueens {
namespace {

struct Avx512 : Avx512Base<Avx512> {
  static Shorts countBits(Words a, Words b, Words c, Words d) {
    const auto bits = [](Words v) { return Shorts(_mm512_popcnt_epi8(__m512i(v))); };
    return (bits(a) + bits(b)) + (bits(c) + bits(d));
  }
};

}  // namespace

}  // namespace nqueens
