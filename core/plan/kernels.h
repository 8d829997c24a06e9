// What a solver is given of the CPU: the kernels of one instruction set.
//
// A kernel is a hot loop, written as a template over simd/operations.h. catalogue/kernels/ compiles it once
// for each set, with that set's flags. Those files must not emit any inline function that others use too
// (std::vector's, say): the linker could pick the wide copy for narrow code. So kernels take plain structs
// and pointers, and tests/kernel_symbols.sh checks the object files.
#pragma once

namespace nqueens {

// Each room that has kernels defines its own table of them.
struct SearchKernels;
struct JoinKernels;
struct FindKernels;

struct Kernels {
  const char* isa;
  const SearchKernels* searches;
  const JoinKernels* joins;
  const FindKernels* finds;
};

}  // namespace nqueens
