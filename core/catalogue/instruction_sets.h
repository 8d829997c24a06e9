// The instruction sets, and the choice among them at run time.
#pragma once

#include <span>
#include <string_view>

#include "core/plan/kernels.h"

namespace nqueens {

struct InstructionSet {
  std::string_view name;
  const Kernels* kernels;  // null where this CPU or this build lacks the set
};

// All sets that the program knows of, the fastest first.
std::span<const InstructionSet> instructionSets();

// The kernels of the set with this name, where "auto" is the fastest here. Throws InvalidInput for one that
// is unknown or not available.
const Kernels& findKernels(std::string_view isa);

}  // namespace nqueens
