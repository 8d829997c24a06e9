#pragma once

#include <cstdint>

namespace nqueens::test {

// Four of the widest vectors, and a number that gives a distance or a set of lanes.
struct Operands {
  std::uint32_t a[16], b[16], c[16], d[16];
  unsigned choice;
};

// The name of the first operation that gives a wrong result, or null. Each set that is built defines its own.
using CheckOperations = const char*(const Operands&);
[[gnu::weak]] CheckOperations checkPortable, checkAvx2, checkAvx512bw, checkAvx512, checkNeon;
[[gnu::weak]] CheckOperations checkEmulatedAvx512bw, checkEmulatedAvx512;

}  // namespace nqueens::test
