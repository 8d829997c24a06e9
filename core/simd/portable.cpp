// The SIMD operations without intrinsics, for any CPU. This file also defines what each operation does.
// A set of lanes is an `unsigned` with a bit a lane.

#include "core/catalogue/kernels/make_kernels.h"

namespace nqueens {
namespace {

struct Portable {
  using Words [[gnu::vector_size(16)]] = std::uint32_t;
  using Halves [[gnu::vector_size(16)]] = std::uint16_t;
  using Floats [[gnu::vector_size(16)]] = float;

  // All lanes of `by` hold the same number, below 32.
  static Words shiftLeft(Words v, Words by) { return v << by[0]; }
  static Words shiftRight(Words v, Words by) { return v >> by[0]; }

  // Zero in exactly the lanes where a or b is.
  static Words zeroIfEither(Words a, Words b) { return a & ~Words(b == 0); }

  // The lanes where v is not zero.
  static unsigned nonzero(Words v) {
    const Words bits = ~Words(v == 0) & Words{1, 2, 4, 8};
    const Words pairs = bits | __builtin_shufflevector(bits, bits, 2, 3, 0, 1);
    return (pairs | __builtin_shufflevector(pairs, pairs, 1, 0, 3, 2))[0];
  }

  // The lanes where v is not zero, and a equals b.
  static unsigned nonzeroAndEqual(Words v, Words a, Words b) { return nonzero(v & Words(a == b)); }

  // The lanes where a and b have no bit in common.
  static unsigned disjoint(Words a, Words b) { return nonzero(a & b) ^ 0xf; }

  static bool any(Words v) { return nonzero64(v) != 0; }

  // As nonzero, for lanes of 64 bits.
  static unsigned nonzero64(Words v) {
    using Longs [[gnu::vector_size(16)]] = std::uint64_t;
    return unsigned{Longs(v)[0] != 0} | unsigned{Longs(v)[1] != 0} << 1;
  }

  // How many lanes a set has. The constant is a table of 16 nibbles.
  static std::size_t count(unsigned lanes) { return 0x4332322132212110ULL >> 4 * lanes & 15; }

  // Stores the lanes in `keep` side by side. It may write anything to the rest of a whole vector at `to`.
  static void append(std::uint32_t* to, Words v, unsigned keep) {
    to[0] = v[0];
    to[keep & 1] = v[1];
    to[count(keep & 3)] = v[2];
    to[count(keep & 7)] = v[3];
  }

  // Adds 8 numbers of 16 bits to 8 of 32 bits.
  static void addWidened(std::uint32_t* to, EightHalves v) {
    using V = Vector<Portable>;
    V::store(to, V::load(to) + Words(__builtin_shufflevector(v, Halves{}, 0, 8, 1, 9, 2, 10, 3, 11)));
    V::store(to + 4,
             V::load(to + 4) + Words(__builtin_shufflevector(v, Halves{}, 4, 12, 5, 13, 6, 14, 7, 15)));
  }

  // For each byte, how many bits are set in it in all four vectors together.
  static Halves countBits(Words a, Words b, Words c, Words d) {
    // Each pair of bits holds 0 to 3 in `even` and `odd`, and 0 to 2 in `last`.
    constexpr std::uint32_t kEven = 0x55555555;
    const Words even = (a & kEven) + (b & kEven) + (c & kEven);
    const Words odd = (a >> 1 & kEven) + (b >> 1 & kEven) + (c >> 1 & kEven);
    const Words last = d - (d >> 1 & kEven);
    const auto nibbles = [](Words pairs) { return (pairs & 0x33333333) + (pairs >> 2 & 0x33333333); };
    const auto bytes = [](Words nibble) { return (nibble & 0x0f0f0f0f) + (nibble >> 4 & 0x0f0f0f0f); };
    return Halves(bytes(nibbles(even) + nibbles(odd)) + bytes(nibbles(last)));
  }
};

}  // namespace

extern constinit const Kernels kPortableKernels = makeKernels<Portable>("portable");

}  // namespace nqueens
