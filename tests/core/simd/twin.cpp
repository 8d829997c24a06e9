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
    if (Simd::nonzeroAndEqual(a, b, c) != where([&](int i) { return a_[i] != 0 && b_[i] == c_[i]; }))
      return "nonzeroAndEqual";
    if (Simd::disjoint(a, b) != where([&](int i) { return (a_[i] & b_[i]) == 0; })) return "disjoint";
    if (Simd::count(some) != ones(some)) return "count";
    if (!appends(some)) return "append or lanesOf";
    if (!multipliesEvenLanes()) return "multiplyEvenLanes";
    if (!countsBits()) return "countBits";
    if (!addsCounts<1>() || !addsCounts<2>() || !addsCounts<3>() || !addsCounts<4>()) return "addCounts";
    if (!has(Simd::lookUp(b_, (a + c + by) & 15), [&](int i) { return b_[(a_[i] + c_[i] + by) % 16]; }))
      return "lookUp";
    if (!transposesBits()) return "transposeBits";
    if (!transposes()) return "transpose";
    if (!has(V::bitIndex(V::broadcast(1) << (a & 31)), [&](int i) { return a_[i] % 32; })) return "bitIndex";
    return nullptr;
  }

 private:
  using V = Vector<Simd>;
  using Words = typename Simd::Words;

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
      if ((lanes >> i & 1) == 0) continue;
      if (to[next] != a_[i] || Simd::lanesOf(lanes)[next] != static_cast<unsigned>(i)) return false;
      ++next;
    }
    return to[kLanes] == 0;
  }

  [[nodiscard]] bool multipliesEvenLanes() const {
    const auto products = Simd::multiplyEvenLanes(V::load(a_), V::load(b_));
    return where([&](int i) { return i % 2 == 0 && products[i / 2] != std::uint64_t{a_[i]} * b_[i]; }) == 0;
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

  template <int kWords>
  [[nodiscard]] bool addsCounts() const {
    const std::uint32_t* const words[] = {a_, b_, c_, d_};
    Words parts[kWords * Simd::kLaneParts];
    for (int p = 0; p < kWords * Simd::kLaneParts; ++p) {
      parts[p] = V::part(~V::load(words[p / Simd::kLaneParts]), p % Simd::kLaneParts);
    }
    Words wanted{};
    for (int i = 0; i < kLanes; ++i) wanted[i] = (choice_ >> i & 1) != 0 ? ~0U : 0;
    std::uint16_t numbers[kLanes];
    for (int i = 0; i < kLanes; ++i) numbers[i] = c_[i] >> 17;
    return has(Simd::addCounts(V::load(a_), parts, wanted, numbers), [&](int i) {
      unsigned count = 0;
      for (int w = 0; w < kWords; ++w) count += ones(~words[w][i] & wanted[i]);
      return a_[i] + count * numbers[i];
    });
  }

  // A different number for each pair of indices.
  [[nodiscard]] std::uint32_t mixed(int i, int j) const {
    return a_[i % 16] ^ b_[j % 16] ^ (choice_ + 32 * i + j) * 0x9e3779b9;
  }

  [[nodiscard]] bool transposesBits() const {
    std::uint64_t numbers[32];
    for (int t = 0; t < 32; ++t) numbers[t] = std::uint64_t{mixed(t, 0)} << 32 | mixed(t, 1);
    std::uint32_t turned[64];
    Simd::transposeBits(numbers, turned, turned + 32);
    for (int t = 0; t < 32; ++t) {
      const std::uint32_t place = V::firstBits(t + 1) ^ V::firstBits(t);
      if (ones(place) != 1) return false;
      for (int d = 0; d < 64; ++d) {
        if (((turned[d] & place) != 0) != ((numbers[t] >> d & 1) != 0)) return false;
      }
    }
    return true;
  }

  [[nodiscard]] bool transposes() const {
    Words rows[kLanes];
    for (int i = 0; i < kLanes * kLanes; ++i) rows[i / kLanes][i % kLanes] = mixed(i / kLanes, i % kLanes);
    V::transpose(rows);
    return where([&](int row) { return !has(rows[row], [&](int i) { return mixed(i, row); }); }) == 0;
  }

  const std::uint32_t *a_, *b_, *c_, *d_;
  unsigned choice_;
};

}  // namespace

const char* SET_CHECK(const Operands& operands) { return Twin<SET>(operands).firstWrong(); }

}  // namespace nqueens::test
