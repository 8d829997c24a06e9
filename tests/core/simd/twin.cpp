// Holds each operation of one instruction set against a loop over the lanes. It is compiled once for each
// set, with that set's flags, so like a kernel it uses no inline function that others use too.

#include "tests/core/simd/twin.h"

#include "core/simd/vector.h"
#include SET_HEADER

namespace nqueens::test {
namespace {

template <SimdOperations Simd>
class Twin {
 public:
  explicit Twin(const Operands& operands)
      : a_(operands.a), b_(operands.b), c_(operands.c), d_(operands.d), choice_(operands.choice) {}

  [[nodiscard]] const char* firstWrong() const {
    const Words a = V::load(a_), b = V::load(b_), c = V::load(c_);
    const unsigned by = choice_ % 32;
    const unsigned some = choice_ % (1U << kLanes);
    const unsigned inA = where([&](int i) { return a_[i] != 0; });

    if (!has(Simd::shiftLeft(a, V::broadcast(by)), [&](int i) { return a_[i] << by; })) return "shiftLeft";
    if (!has(Simd::shiftRight(a, V::broadcast(by)), [&](int i) { return a_[i] >> by; })) return "shiftRight";
    const Words either = Simd::zeroIfEither(a, b);
    if (where([&](int i) { return (either[i] == 0) != (a_[i] == 0 || b_[i] == 0); }) != 0)
      return "zeroIfEither";
    if (Simd::nonzero(a) != inA) return "nonzero";
    if (Simd::nonzero64(a) !=
        where([&](int i) { return 2 * i < kLanes && (a_[2 * i] | a_[2 * i + 1]) != 0; }))
      return "nonzero64";
    if (Simd::any(a) != (inA != 0)) return "any";
    if (Simd::nonzeroAndEqual(a, b, c) != where([&](int i) { return a_[i] != 0 && b_[i] == c_[i]; }))
      return "nonzeroAndEqual";
    if (Simd::disjoint(a, b) != where([&](int i) { return (a_[i] & b_[i]) == 0; })) return "disjoint";
    if (Simd::count(some) != ones(some)) return "count";
    if (!appends(some)) return "append";
    if (!addsWidened()) return "addWidened";
    if (!countsBits()) return "countBits";
    if (!interleaves<0>() || !interleaves<4>()) return "interleave";
    if (!has(V::bitIndex(V::broadcast(1) << (a & 31)), [&](int i) { return a_[i] % 32; })) return "bitIndex";
    return nullptr;
  }

 private:
  using V = Vector<Simd>;
  using Words = typename Simd::Words;
  using Shorts = typename Simd::Shorts;
  static constexpr int kLanes = V::kLanes;

  template <class Test>
  static unsigned where(Test test) {
    unsigned lanes = 0;
    for (int i = 0; i < kLanes; ++i) lanes |= (test(i) ? 1U : 0U) << i;
    return lanes;
  }

  template <class Expected>
  static bool has(Words v, Expected expected) {
    return where([&](int i) { return v[i] != expected(i); }) == 0;
  }

  static unsigned ones(unsigned bits) { return bits == 0 ? 0 : bits % 2 + ones(bits / 2); }

  [[nodiscard]] bool appends(unsigned lanes) const {
    std::uint32_t to[kLanes + 1] = {};
    Simd::append(to, V::load(a_), lanes);
    for (int i = 0, next = 0; i < kLanes; ++i) {
      if ((lanes >> i & 1) != 0 && to[next++] != a_[i]) return false;
    }
    return to[kLanes] == 0;
  }

  [[nodiscard]] bool addsWidened() const {
    const auto eight = V::template load<EightShorts>(b_);
    std::uint32_t to[9];
    __builtin_memcpy(to, a_, sizeof to);
    Simd::addWidened(to, eight);
    for (int i = 0; i < 8; ++i) {
      if (to[i] != a_[i] + eight[i]) return false;
    }
    return to[8] == a_[8];
  }

  [[nodiscard]] bool countsBits() const {
    return has(Words(Simd::countBits(V::load(a_), V::load(b_), V::load(c_), V::load(d_))), [&](int i) {
      std::uint32_t counts = 0;
      for (int at = 0; at < 32; at += 8) {
        counts |= (ones(a_[i] >> at & 255) + ones(b_[i] >> at & 255) + ones(c_[i] >> at & 255) +
                   ones(d_[i] >> at & 255))
                  << at;
      }
      return counts;
    });
  }

  template <int kFirst>
  [[nodiscard]] bool interleaves() const {
    const auto a = V::template load<Shorts>(a_);
    const auto b = V::template load<Shorts>(b_);
    return has(Words(V::template interleave<kFirst>(a, b)), [&](int i) {
      const int from = i / 4 * 8 + kFirst + i % 4;
      return a[from] | std::uint32_t{b[from]} << 16;
    });
  }

  const std::uint32_t *a_, *b_, *c_, *d_;
  unsigned choice_;
};

}  // namespace

const char* SET_CHECK(const Operands& operands) { return Twin<SET>(operands).firstWrong(); }

}  // namespace nqueens::test
