// Turns a square of bits on its side. It has as many rows as a vector has bits, and each row is a vector.
//
// A bit's place is the number of its row and that of its column. Each step pairs the rows whose numbers
// differ in one binary digit, and trades that digit for one of the column's:
//
//     digits 0 to 2    the bit in its byte           by shifts and masks
//     digits 3 to 6    the byte in its 16 bytes      by interleaving bytes, from digit 6 down
//     digits 7 and 8   those 16 bytes in the vector  by interleaving them, from the top down
#pragma once

#include <bit>
#include <utility>

#include "core/simd/vector.h"

namespace nqueens {

template <class Simd>
class BitSquare {
 public:
  using Words = typename Simd::Words;
  static constexpr int kSide = 8 * sizeof(Words);

  // Bit j of row i becomes bit i of row j. Each pass takes as many digits as the registers have room for.
  [[gnu::noinline]] static void transpose(Words (&rows)[kSide]) {
    pass<kDigits - 3, 3>(rows);
    pass<3, kDigits - 6>(rows);
    pass<0, 3>(rows);
  }

 private:
  using Bytes = typename Simd::Bytes;
  static constexpr int kDigits = std::countr_zero(unsigned{kSide});

  template <int kLowest, int kCount>
  [[gnu::always_inline]] static void pass(Words (&rows)[kSide]) {
    constexpr int kApart = 1 << kLowest;
    for (int block = 0; block < kSide; block += kApart << kCount) {
      for (Words* first = rows + block; first != rows + block + kApart; ++first) {
        Words held[1 << kCount];
#pragma GCC unroll 8
        for (int i = 0; i < 1 << kCount; ++i) held[i] = first[i * kApart];
        trade<kLowest + kCount - 1, 1 << (kCount - 1), 1 << kCount>(held);
#pragma GCC unroll 8
        for (int i = 0; i < 1 << kCount; ++i) first[i * kApart] = held[i];
      }
    }
  }

  // Trades a digit between the held rows that are kApart from each other, and then the lower digits.
  template <int kDigit, int kApart, int kHeld>
  [[gnu::always_inline]] static void trade(Words (&held)[kHeld]) {
#pragma GCC unroll 8
    for (int i = 0; i < kHeld; ++i) {
      if ((i & kApart) != 0) continue;
      const Words a = held[i];
      const Words b = held[i + kApart];
      if constexpr (kDigit < 3) {
        constexpr std::uint32_t kLowBits[] = {0x55555555, 0x33333333, 0x0f0f0f0f};
        const Words differing = (a >> (1 << kDigit) ^ b) & kLowBits[kDigit];
        held[i] = a ^ differing << (1 << kDigit);
        held[i + kApart] = b ^ differing;
      } else {
        constexpr int kItem = kDigit < 7 ? 1 : 16;
        constexpr int kSpan = kDigit < 7 ? 16 : sizeof(Words);
        const auto bytes = std::make_integer_sequence<int, sizeof(Words)>();
        held[i] = interleave<kItem, kSpan, 0>(a, b, bytes);
        held[i + kApart] = interleave<kItem, kSpan, kSpan / 2>(a, b, bytes);
      }
    }
    if constexpr (kApart > 1) trade<kDigit - 1, kApart / 2, kHeld>(held);
  }

  // In each span of bytes, takes items of a and of b in turn, from its byte kFirst on.
  template <int kItem, int kSpan, int kFirst, int... kByte>
  [[gnu::always_inline]] static Words interleave(Words a, Words b,
                                                 std::integer_sequence<int, kByte...> /*bytes*/) {
    return Words(shuffled<(kByte / kSpan * kSpan + kFirst + kByte % kSpan / kItem / 2 * kItem +
                           kByte % kItem + kByte / kItem % 2 * int{sizeof(Words)})...>(Bytes(a), Bytes(b)));
  }
};

}  // namespace nqueens
