// The SIMD operations on AVX2. operations.h says what each does.
#pragma once

#include <immintrin.h>

#include "core/simd/compress_table.h"
#include "core/simd/vector.h"

namespace nqueens {
namespace {

struct Avx2 {
  using Words [[gnu::vector_size(32)]] = std::uint32_t;
  using Shorts [[gnu::vector_size(32)]] = std::uint16_t;
  using Floats [[gnu::vector_size(32)]] = float;

  static constexpr CompressTable<std::uint32_t, 8, 1> kCompress{};

  static Words shiftLeft(Words v, Words by) { return Words(_mm256_sllv_epi32(__m256i(v), __m256i(by))); }
  static Words shiftRight(Words v, Words by) { return Words(_mm256_srlv_epi32(__m256i(v), __m256i(by))); }
  static Words zeroIfEither(Words a, Words b) { return Words(_mm256_min_epu32(__m256i(a), __m256i(b))); }

  static unsigned nonzero(Words v) { return _mm256_movemask_ps(__m256(v == 0)) ^ 0xff; }
  static unsigned nonzeroAndEqual(Words v, Words a, Words b) {
    return _mm256_movemask_ps(_mm256_andnot_ps(__m256(v == 0), __m256(a == b)));
  }
  static unsigned disjoint(Words a, Words b) { return _mm256_movemask_ps(__m256((a & b) == 0)); }
  static bool any(Words v) { return _mm256_testz_si256(__m256i(v), __m256i(v)) == 0; }
  static unsigned nonzero64(Words v) {
    return _mm256_movemask_pd(__m256d(_mm256_cmpeq_epi64(__m256i(v), __m256i{}))) ^ 0xf;
  }
  static std::size_t count(unsigned lanes) { return _mm_popcnt_u64(lanes); }

  static void append(std::uint32_t* to, Words v, unsigned keep) {
    const auto order = Vector<Avx2>::load<__m256i>(kCompress.rows[keep]);
    Vector<Avx2>::store(to, _mm256_permutevar8x32_epi32(__m256i(v), order));
  }

  static void addWidened(std::uint32_t* to, EightShorts v) {
    Vector<Avx2>::store(to, Vector<Avx2>::load(to) + Words(_mm256_cvtepu16_epi32(__m128i(v))));
  }

  // A byte shuffle looks up the bits of each nibble in a table of 16. A carry-save adder first turns three
  // vectors into two, one of ones and one of twos, which saves a look-up.
  static Shorts countBits(Words a, Words b, Words c, Words d) {
    const auto lookUp = [](Words v, __m256i table) {
      return Words(_mm256_shuffle_epi8(table, __m256i(v & 0x0f0f0f0f))) +
             Words(_mm256_shuffle_epi8(table, __m256i(v >> 4 & 0x0f0f0f0f)));
    };
    const __m256i once =
        _mm256_broadcastsi128_si256(_mm_setr_epi32(0x02010100, 0x03020201, 0x03020201, 0x04030302));
    const __m256i twice = _mm256_add_epi8(once, once);
    const Words odd = a ^ b;
    return Shorts(lookUp(odd ^ c, once) + lookUp((a & b) | (odd & c), twice) + lookUp(d, once));
  }
};

}  // namespace

}  // namespace nqueens
