#include <algorithm>
#include <map>
#include <random>

#include <gtest/gtest.h>

#include "tests/core/simd/twin.h"
#include "tests/support/serial.h"

namespace nqueens::test {
namespace {

CheckOperations* checkFor(const Kernels& kernels) {
  const std::string isa = kernels.isa;
  if (std::ranges::find(instructionSets(), isa, &InstructionSet::name)->kernels == nullptr) {
    return isa == "avx512" ? checkEmulatedAvx512 : checkEmulatedAvx512bw;
  }
  return std::map<std::string, CheckOperations*>{{"portable", checkPortable},
                                                 {"avx2", checkAvx2},
                                                 {"avx512bw", checkAvx512bw},
                                                 {"avx512", checkAvx512},
                                                 {"neon", checkNeon}}
      .at(isa);
}

// Random words are hardly ever zero, equal or disjoint, so many are drawn from a few special values.
Operands randomOperands(std::mt19937& random) {
  const unsigned zeros = random() % 17;
  const auto word = [&]() -> std::uint32_t {
    const std::uint32_t values[] = {~0U, 1U << 31, 1U << random() % 32, static_cast<std::uint32_t>(random())};
    return random() % 16 < zeros ? 0 : values[random() % 4];
  };
  Operands operands{};
  for (std::uint32_t* vector : {operands.a, operands.b, operands.c, operands.d})
    std::generate_n(vector, 16, word);
  operands.choice = random();
  return operands;
}

TEST(SimdOperations, MatchALoopOverTheLanesOnEveryInstructionSet) {
  for (const Kernels* kernels : allKernels()) {
    CheckOperations* const check = checkFor(*kernels);
    std::mt19937 random(15);
    for (int round = 0; round < 3000; ++round)
      ASSERT_STREQ(check(randomOperands(random)), nullptr) << kernels->isa;
  }
}

}  // namespace
}  // namespace nqueens::test
