#include "core/catalogue/instruction_sets.h"

#include <array>
#include <string>

#include "core/base/text.h"
#include "nqueens/error.h"

namespace nqueens {

extern const Kernels kAvx512Kernels, kAvx512bwKernels, kAvx2Kernels, kNeonKernels, kPortableKernels;

std::span<const InstructionSet> instructionSets() {
  static const auto kSets = [] {
    const Kernels* avx512 = nullptr;
    const Kernels* avx512bw = nullptr;
    const Kernels* avx2 = nullptr;
    const Kernels* neon = nullptr;
#if defined(__x86_64__)
    // These tests must cover the flags in core/CMakeLists.txt. They also ask whether the OS saves the
    // registers.
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("popcnt")) {
      avx2 = &kAvx2Kernels;
    }
    if (avx2 != nullptr && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512vl")) {
      avx512bw = &kAvx512bwKernels;
    }
    if (avx512bw != nullptr && __builtin_cpu_supports("avx512vpopcntdq") &&
        __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512vbmi") &&
        __builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("gfni")) {
      avx512 = &kAvx512Kernels;
    }
#elif defined(__aarch64__)
    neon = &kNeonKernels;
#endif
    return std::to_array<InstructionSet>({{"avx512", avx512},
                                          {"avx512bw", avx512bw},
                                          {"avx2", avx2},
                                          {"neon", neon},
                                          {"portable", &kPortableKernels}});
  }();
  return kSets;
}

const Kernels& findKernels(std::string_view isa) {
  const std::string name = lowerCase(isa);
  std::string available = "auto";
  bool known = false;
  for (const InstructionSet& set : instructionSets()) {
    known |= set.name == name;
    if (set.kernels == nullptr) continue;
    if (set.name == name || name == "auto") return *set.kernels;
    available.append(", ").append(set.name);
  }
  throw InvalidInput((known ? "this CPU lacks the instruction set " : "unknown instruction set ") +
                     quote(isa) + "; choose from " + available);
}

}  // namespace nqueens
