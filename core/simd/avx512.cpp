// AVX-512 with the population counts of VPOPCNTDQ and BITALG: Ice Lake, Zen 4 and later.

#include "core/simd/avx512.h"

#include "core/catalogue/kernels/make_kernels.h"

namespace nqueens {
namespace {

struct Avx512 : Avx512Base<Avx512> {
  static Halves countBits(Words a, Words b, Words c, Words d) {
    const auto bits = [](Words v) { return Halves(_mm512_popcnt_epi8(__m512i(v))); };
    return (bits(a) + bits(b)) + (bits(c) + bits(d));
  }
};

}  // namespace

extern constinit const Kernels kAvx512Kernels = makeKernels<Avx512>("avx512");

}  // namespace nqueens
