// The kernels of one instruction set, and the choice among the sets at run time.
//
// A kernel is a template over a struct of SIMD operations, compiled once in each set's own file with that
// set's flags. Those files must not emit any inline function that others use too (std::vector's, say): the
// linker could pick the wide copy for narrow code. So kernels take plain structs and pointers, and
// tests/kernel_symbols.sh checks the object files.
#pragma once

#include <span>
#include <string_view>

#include "core/plan/plan.h"

namespace nqueens {

struct BatchJob;
struct FewestJob;
namespace colour {
struct DenseJob;
struct SparseJob;
}  // namespace colour

struct Kernels {
  const char* isa;
  int lanes;  // of 32 bits
  Tally (*batch)(const BatchJob&);
  Tally (*fewest)(const FewestJob&);
  void (*denseJoin)(const colour::DenseJob&);
  Count (*sparseJoin)(const colour::SparseJob&);
};

struct InstructionSet {
  std::string_view name;
  const Kernels* kernels;  // null where this CPU or this build lacks the set
};

// All that the program knows of, the fastest first.
std::span<const InstructionSet> instructionSets();

// By name; "auto" is the fastest here. Throws InvalidInput for one that is unknown or not available.
const Kernels& findKernels(std::string_view isa);

}  // namespace nqueens
